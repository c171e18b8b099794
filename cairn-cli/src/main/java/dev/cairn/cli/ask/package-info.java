/** The commands that ask what the project knows. */
@NullMarked
package dev.cairn.cli.ask;

import org.jspecify.annotations.NullMarked;
