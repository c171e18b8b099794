/** The use cases behind the ports. The runtime and the testkit wire them; users need not. */
@NullMarked
package dev.cairn.ports.usecase;

import org.jspecify.annotations.NullMarked;
