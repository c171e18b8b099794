/** Records as cached bytes, and dates as people write them. */
@NullMarked
package dev.cairn.domain.format.internal;

import org.jspecify.annotations.NullMarked;
