/** Reads the working tree, the index and ranges of commits as changes to check. */
@NullMarked
package dev.cairn.git.change;

import org.jspecify.annotations.NullMarked;
