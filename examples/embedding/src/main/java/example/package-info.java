/** A tool that asks Cairn before it takes on a task. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
