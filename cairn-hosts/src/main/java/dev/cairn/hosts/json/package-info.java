/** Reads the JSON of other programs: their settings files and their events. */
@NullMarked
package dev.cairn.hosts.json;

import org.jspecify.annotations.NullMarked;
