/** Gives a new project its first files. */
@NullMarked
package dev.cairn.store.markdown.setup;

import org.jspecify.annotations.NullMarked;
