/** The home store: entries as rows and bullets, and the other records as JSON. */
@NullMarked
package dev.cairn.store.markdown.memory;

import org.jspecify.annotations.NullMarked;
