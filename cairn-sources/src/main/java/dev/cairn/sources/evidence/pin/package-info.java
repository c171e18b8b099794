/** Why packages are held: what update bots ignore, and comments in manifests. */
@NullMarked
package dev.cairn.sources.evidence.pin;

import org.jspecify.annotations.NullMarked;
