/** The layers that Cairn's home holds. */
@NullMarked
package dev.cairn.runtime.layer;

import org.jspecify.annotations.NullMarked;
