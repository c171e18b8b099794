/** The memory as a person looks through it. */
@NullMarked
package dev.cairn.domain.browse;

import org.jspecify.annotations.NullMarked;
