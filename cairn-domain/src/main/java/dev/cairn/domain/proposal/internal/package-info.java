/** Tells whether a plan or an answer proposes something that the project rejected. */
@NullMarked
package dev.cairn.domain.proposal.internal;

import org.jspecify.annotations.NullMarked;
