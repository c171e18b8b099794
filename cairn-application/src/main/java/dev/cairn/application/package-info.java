/** The use cases behind the ports. The runtime and the testkit wire them; users need not. */
@NullMarked
package dev.cairn.application;

import org.jspecify.annotations.NullMarked;
