/** Recognises a gotcha in a command that is about to run, and in the error of one that failed. */
@NullMarked
package dev.cairn.domain.gotcha.internal;

import org.jspecify.annotations.NullMarked;
