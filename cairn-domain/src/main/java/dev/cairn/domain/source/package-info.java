/** Where knowledge comes from, besides people. */
@NullMarked
package dev.cairn.domain.source;

import org.jspecify.annotations.NullMarked;
