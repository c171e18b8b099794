/** Cutting English, Chinese, Japanese and code into words that can be compared. */
@NullMarked
package dev.cairn.domain.recall.internal.words;

import org.jspecify.annotations.NullMarked;
