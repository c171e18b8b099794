/** Connects agent hosts to Cairn, and disconnects them again. */
@NullMarked
package dev.cairn.hosts.setup;

import org.jspecify.annotations.NullMarked;
