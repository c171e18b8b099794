/** The commands that connect agent hosts to Cairn. */
@NullMarked
package dev.cairn.cli.agent;

import org.jspecify.annotations.NullMarked;
