/** The clones from which shared layers are read. */
@NullMarked
package dev.cairn.git.layer;

import org.jspecify.annotations.NullMarked;
