/** Shared layers and the user's: how a project names them, and overrides their entries. */
@NullMarked
package dev.cairn.domain.layer.internal;

import org.jspecify.annotations.NullMarked;
