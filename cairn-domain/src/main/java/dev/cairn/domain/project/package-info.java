/** Which folders are projects, and what their home folders are called. */
@NullMarked
package dev.cairn.domain.project;

import org.jspecify.annotations.NullMarked;
