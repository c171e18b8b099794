/** NOW, STATE and LOG. */
@NullMarked
package dev.cairn.store.markdown.handoff;

import org.jspecify.annotations.NullMarked;
