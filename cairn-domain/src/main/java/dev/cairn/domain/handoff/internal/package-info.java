/** Writes boot and wrap, and judges log lines. */
@NullMarked
package dev.cairn.domain.handoff.internal;

import org.jspecify.annotations.NullMarked;
