/** Plans the import of decision records. */
@NullMarked
package dev.cairn.domain.adr.internal;

import org.jspecify.annotations.NullMarked;
