/** What all kinds of lesson share: their commit, their domain and their rank. */
@NullMarked
package dev.cairn.domain.history.internal.lesson;

import org.jspecify.annotations.NullMarked;
