/** What the stores that keep files have in common. */
@NullMarked
package dev.cairn.domain.store.internal;

import org.jspecify.annotations.NullMarked;
