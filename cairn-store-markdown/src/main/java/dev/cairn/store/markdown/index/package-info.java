/** The index of projects. */
@NullMarked
package dev.cairn.store.markdown.index;

import org.jspecify.annotations.NullMarked;
