/** Reads decision records in Nygard's style and in MADR 2 to 4. */
@NullMarked
package dev.cairn.sources.adr;

import org.jspecify.annotations.NullMarked;
