/** Searches, compares and publishes entries for a person. */
@NullMarked
package dev.cairn.domain.browse.internal;

import org.jspecify.annotations.NullMarked;
