/** The {@code cairn} command: its entry point, and the table of its subcommands. */
@NullMarked
package dev.cairn.cli;

import org.jspecify.annotations.NullMarked;
