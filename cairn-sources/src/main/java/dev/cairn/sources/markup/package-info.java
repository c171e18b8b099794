/** Documents in other markup, rewritten as Markdown. */
@NullMarked
package dev.cairn.sources.markup;

import org.jspecify.annotations.NullMarked;
