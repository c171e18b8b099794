/** The syntaxes that manifests and tools' settings are written in. */
@NullMarked
package dev.cairn.sources.syntax;

import org.jspecify.annotations.NullMarked;
