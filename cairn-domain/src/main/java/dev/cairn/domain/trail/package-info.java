/** What happens in an agent's session, and the port through which its transcript is read. */
@NullMarked
package dev.cairn.domain.trail;

import org.jspecify.annotations.NullMarked;
