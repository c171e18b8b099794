/** What Git history teaches: facts that were mined, and the lessons drawn from them. */
@NullMarked
package dev.cairn.domain.history;

import org.jspecify.annotations.NullMarked;
