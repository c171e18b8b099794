/** The trail that the hooks keep of a session, and the private files that hold it. */
@NullMarked
package dev.cairn.domain.trail.internal;

import org.jspecify.annotations.NullMarked;
