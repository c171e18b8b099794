/** Mines commits for facts, and facts for lessons. */
@NullMarked
package dev.cairn.domain.history.internal;

import org.jspecify.annotations.NullMarked;
