/**
 * What Cairn keeps in its home folder: the project index, each project's handoff, and the home
 * store.
 */
@NullMarked
package dev.cairn.store.markdown;

import org.jspecify.annotations.NullMarked;
