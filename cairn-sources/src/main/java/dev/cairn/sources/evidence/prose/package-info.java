/** Passages of documents, instructions for agents and changelogs. */
@NullMarked
package dev.cairn.sources.evidence.prose;

import org.jspecify.annotations.NullMarked;
