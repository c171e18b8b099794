/** {@code cairn hook}, which hosts run at each of their events. */
@NullMarked
package dev.cairn.cli.hook;

import org.jspecify.annotations.NullMarked;
