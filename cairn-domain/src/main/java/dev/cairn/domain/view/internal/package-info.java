/** The Markdown summaries of a project's memory, each within its token budget. */
@NullMarked
package dev.cairn.domain.view.internal;

import org.jspecify.annotations.NullMarked;
