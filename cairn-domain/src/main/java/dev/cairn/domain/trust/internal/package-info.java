/** The Trust Router, and what review does. */
@NullMarked
package dev.cairn.domain.trust.internal;

import org.jspecify.annotations.NullMarked;
