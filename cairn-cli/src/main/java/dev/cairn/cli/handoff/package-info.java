/** The commands that hand work from one session to the next. */
@NullMarked
package dev.cairn.cli.handoff;

import org.jspecify.annotations.NullMarked;
