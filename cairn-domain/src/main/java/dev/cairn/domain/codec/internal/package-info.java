/** The compact binary form of what caches hold. It knows no record. */
@NullMarked
package dev.cairn.domain.codec.internal;

import org.jspecify.annotations.NullMarked;
