/**
 * {@code cairn hook}: translates each host's events for the use case, and its replies for the host.
 */
@NullMarked
package dev.cairn.cli.hook;

import org.jspecify.annotations.NullMarked;
