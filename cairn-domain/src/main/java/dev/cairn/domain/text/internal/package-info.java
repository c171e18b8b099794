/** How users' text and paths are cleaned, compared and matched. */
@NullMarked
package dev.cairn.domain.text.internal;

import org.jspecify.annotations.NullMarked;
