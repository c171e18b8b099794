/** Finds, registers, sets up, moves and forgets the projects of this machine. */
@NullMarked
package dev.cairn.runtime.project;

import org.jspecify.annotations.NullMarked;
