/** The failure that every layer reports. Subpackages hold the model and its rules. */
@NullMarked
package dev.cairn.domain;

import org.jspecify.annotations.NullMarked;
