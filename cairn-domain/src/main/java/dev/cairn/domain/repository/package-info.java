/** What the project's Git repository and working tree look like now. */
@NullMarked
package dev.cairn.domain.repository;

import org.jspecify.annotations.NullMarked;
