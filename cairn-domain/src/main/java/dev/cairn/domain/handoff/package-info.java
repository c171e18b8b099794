/** Where work stopped: the notes and the log that one agent leaves for the next. */
@NullMarked
package dev.cairn.domain.handoff;

import org.jspecify.annotations.NullMarked;
