/** Turns the rules in a tool's settings into passages. */
@NullMarked
package dev.cairn.sources.evidence.config;

import org.jspecify.annotations.NullMarked;
