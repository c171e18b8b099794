/** Holds a change against rules, rejections and reverts. */
@NullMarked
package dev.cairn.domain.check.internal;

import org.jspecify.annotations.NullMarked;
