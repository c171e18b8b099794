/** Messages, JSON and the rules for text that every subject shares. */
@NullMarked
package dev.cairn.domain.text;

import org.jspecify.annotations.NullMarked;
