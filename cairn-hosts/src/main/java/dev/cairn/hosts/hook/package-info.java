/** Translates each host's events for the use case, and its replies for the host. */
@NullMarked
package dev.cairn.hosts.hook;

import org.jspecify.annotations.NullMarked;
