/** The Trust Router: what becomes memory at once, what waits for a person, and what is dropped. */
@NullMarked
package dev.cairn.domain.trust;

import org.jspecify.annotations.NullMarked;
