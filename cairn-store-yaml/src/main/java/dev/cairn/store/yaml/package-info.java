/** The repo store: one YAML file for each record, in a project's .cairn folder. */
@NullMarked
package dev.cairn.store.yaml;

import org.jspecify.annotations.NullMarked;
