/** The page: a front-end on the JDK's HTTP server, and the same page as one file. */
@NullMarked
package dev.cairn.ui;

import org.jspecify.annotations.NullMarked;
