/** What Cairn told, warned of and denied, in figures. */
@NullMarked
package dev.cairn.domain.usage;

import org.jspecify.annotations.NullMarked;
