/** The command that has a model distil passages into entries. */
@NullMarked
package dev.cairn.cli.learn;

import org.jspecify.annotations.NullMarked;
