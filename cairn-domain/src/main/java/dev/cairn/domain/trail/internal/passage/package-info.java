/**
 * What sessions leave to learn from. It stays private: it is found and read, and never served to a
 * task.
 */
@NullMarked
package dev.cairn.domain.trail.internal.passage;

import org.jspecify.annotations.NullMarked;
