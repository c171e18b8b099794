/** What is checked out in a project's folder. JGit is loaded only for what no cache can answer. */
@NullMarked
package dev.cairn.git.checkout;

import org.jspecify.annotations.NullMarked;
