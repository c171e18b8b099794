/** Turns a team's architecture decision records into entries. */
@NullMarked
package dev.cairn.domain.adr;

import org.jspecify.annotations.NullMarked;
