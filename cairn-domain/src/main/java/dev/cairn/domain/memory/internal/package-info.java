/** How entries are named, merged and retired. */
@NullMarked
package dev.cairn.domain.memory.internal;

import org.jspecify.annotations.NullMarked;
