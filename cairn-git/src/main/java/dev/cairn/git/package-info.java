/** What the readers of a Git repository share. Nothing here writes to a repository. */
@NullMarked
package dev.cairn.git;

import org.jspecify.annotations.NullMarked;
