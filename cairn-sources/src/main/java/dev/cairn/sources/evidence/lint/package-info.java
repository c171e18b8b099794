/** What a project's linters ban. */
@NullMarked
package dev.cairn.sources.evidence.lint;

import org.jspecify.annotations.NullMarked;
