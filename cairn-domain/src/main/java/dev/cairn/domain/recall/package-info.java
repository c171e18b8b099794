/** Choosing the few entries that bear on a task, and fitting them into a reply. */
@NullMarked
package dev.cairn.domain.recall;

import org.jspecify.annotations.NullMarked;
