/** Adds Cairn to other programs' settings, and takes it out again, keeping every other byte. */
@NullMarked
package dev.cairn.hosts.edit;

import org.jspecify.annotations.NullMarked;
