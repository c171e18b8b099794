/** Reads what the manifests of seven ecosystems declare, and executes none of them. */
@NullMarked
package dev.cairn.sources.manifest;

import org.jspecify.annotations.NullMarked;
