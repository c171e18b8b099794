/** Markdown as people save it, line by line. */
@NullMarked
package dev.cairn.store.markdown.text;

import org.jspecify.annotations.NullMarked;
