/** What each source teaches, kept in the cache and in step with the source. */
@NullMarked
package dev.cairn.domain.knowledge.internal.lesson;

import org.jspecify.annotations.NullMarked;
