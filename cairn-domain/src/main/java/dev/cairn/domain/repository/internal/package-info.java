/** What the rules ask of a checkout, and know of its files and packages. */
@NullMarked
package dev.cairn.domain.repository.internal;

import org.jspecify.annotations.NullMarked;
