/** The agent hosts that Cairn knows, and what it adds to each. */
@NullMarked
package dev.cairn.hosts.host;

import org.jspecify.annotations.NullMarked;
