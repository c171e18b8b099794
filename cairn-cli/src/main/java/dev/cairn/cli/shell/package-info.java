/** What every command shares: its syntax, the terminal, and how results are printed. */
@NullMarked
package dev.cairn.cli.shell;

import org.jspecify.annotations.NullMarked;
