/** The keys of stored records, shared by every store. A store adds only the syntax. */
@NullMarked
package dev.cairn.domain.format;

import org.jspecify.annotations.NullMarked;
