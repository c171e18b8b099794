/** Gathering passages, judging their worth, and keeping them in the cache. */
@NullMarked
package dev.cairn.domain.evidence.internal;

import org.jspecify.annotations.NullMarked;
