/** Signals: what an agent or a person reports, before the Trust Router has judged it. */
@NullMarked
package dev.cairn.domain.signal;

import org.jspecify.annotations.NullMarked;
