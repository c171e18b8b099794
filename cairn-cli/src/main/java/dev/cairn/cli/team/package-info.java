/** The commands that share memory beyond one project. */
@NullMarked
package dev.cairn.cli.team;

import org.jspecify.annotations.NullMarked;
