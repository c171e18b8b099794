/** Decides what to say at an agent's events. */
@NullMarked
package dev.cairn.domain.hook.internal;

import org.jspecify.annotations.NullMarked;
