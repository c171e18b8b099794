/** The commands with which a person rules on entries and on the stage. */
@NullMarked
package dev.cairn.cli.curate;

import org.jspecify.annotations.NullMarked;
