/** Reads a project's default branch for the domain to learn from. */
@NullMarked
package dev.cairn.git.history;

import org.jspecify.annotations.NullMarked;
