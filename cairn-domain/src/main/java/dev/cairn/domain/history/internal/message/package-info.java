/** What a commit's message says. */
@NullMarked
package dev.cairn.domain.history.internal.message;

import org.jspecify.annotations.NullMarked;
