/** The ports through which memory is kept, and the records that only a store holds. */
@NullMarked
package dev.cairn.domain.store;

import org.jspecify.annotations.NullMarked;
