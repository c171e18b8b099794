/** What a repository says in its own words: quotations with their place, and never orders. */
@NullMarked
package dev.cairn.domain.evidence;

import org.jspecify.annotations.NullMarked;
