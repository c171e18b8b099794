/** The one way to lock, write atomically, decode text and notice that a file changed. */
@NullMarked
package dev.cairn.files;

import org.jspecify.annotations.NullMarked;
