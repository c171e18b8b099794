/** What is kept in a cache beside the records. */
@NullMarked
package dev.cairn.domain.store.internal;

import org.jspecify.annotations.NullMarked;
