/** The commands that set up, inspect, move and forget projects. */
@NullMarked
package dev.cairn.cli.project;

import org.jspecify.annotations.NullMarked;
