/** What the use cases return. Each result has one JSON shape, whose keys are a public interface. */
@NullMarked
package dev.cairn.ports.result;

import org.jspecify.annotations.NullMarked;
