/**
 * Standing rules that a user states in passing: noticing them, and quoting them until they are
 * recorded.
 */
@NullMarked
package dev.cairn.domain.trail.internal.rule;

import org.jspecify.annotations.NullMarked;
