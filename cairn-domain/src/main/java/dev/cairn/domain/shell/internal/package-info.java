/** Reads a line of shell for the commands that it runs and the packages that it installs. */
@NullMarked
package dev.cairn.domain.shell.internal;

import org.jspecify.annotations.NullMarked;
