/** What is offered to a model, and how its claims are checked. */
@NullMarked
package dev.cairn.domain.learning.internal;

import org.jspecify.annotations.NullMarked;
