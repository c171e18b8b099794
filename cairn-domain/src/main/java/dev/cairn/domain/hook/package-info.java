/** What Cairn tells an agent unasked, at the moments that the agent's host reports. */
@NullMarked
package dev.cairn.domain.hook;

import org.jspecify.annotations.NullMarked;
