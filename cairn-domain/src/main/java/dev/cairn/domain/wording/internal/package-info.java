/** What a sentence can be heard to say: a refusal, a removal, a harm, a reason. */
@NullMarked
package dev.cairn.domain.wording.internal;

import org.jspecify.annotations.NullMarked;
