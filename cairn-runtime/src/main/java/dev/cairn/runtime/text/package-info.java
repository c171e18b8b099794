/** The stemmer and the token counter, both quick to start. */
@NullMarked
package dev.cairn.runtime.text;

import org.jspecify.annotations.NullMarked;
