/** Connects agent hosts to Cairn, and disconnects them again. */
@NullMarked
package dev.cairn.cli.agent;

import org.jspecify.annotations.NullMarked;
