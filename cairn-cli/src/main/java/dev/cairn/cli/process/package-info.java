/** What the operating system hands to a process: arguments, streams and a console. */
@NullMarked
package dev.cairn.cli.process;

import org.jspecify.annotations.NullMarked;
