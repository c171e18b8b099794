/** Lessons from the packages that a project dropped or replaced. */
@NullMarked
package dev.cairn.domain.history.internal.dependency;

import org.jspecify.annotations.NullMarked;
