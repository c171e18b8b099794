/** The library's entry point: finds projects and wires them to their adapters. */
@NullMarked
package dev.cairn.runtime;

import org.jspecify.annotations.NullMarked;
