/** What a project's files say, in a commit's diff and at the tip. */
@NullMarked
package dev.cairn.domain.history.internal.content;

import org.jspecify.annotations.NullMarked;
