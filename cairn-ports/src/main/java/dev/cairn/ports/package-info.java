/** The ports that front-ends and embedders call. */
@NullMarked
package dev.cairn.ports;

import org.jspecify.annotations.NullMarked;
