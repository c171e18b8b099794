/** Fills a reply with the entries that match, within its budget. */
@NullMarked
package dev.cairn.domain.recall.internal;

import org.jspecify.annotations.NullMarked;
