/** The rules of the project index. */
@NullMarked
package dev.cairn.domain.project.internal;

import org.jspecify.annotations.NullMarked;
