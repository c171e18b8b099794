/** The memory as documents, for agents and people that have no Cairn. */
@NullMarked
package dev.cairn.domain.export;

import org.jspecify.annotations.NullMarked;
