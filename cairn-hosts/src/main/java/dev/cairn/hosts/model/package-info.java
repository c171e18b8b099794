/** Asking the user's own model, through a host's headless mode or any command. */
@NullMarked
package dev.cairn.hosts.model;

import org.jspecify.annotations.NullMarked;
