/**
 * Reads the hosts' transcripts and memory notes. Their formats change without notice, so whatever
 * is not known is skipped.
 */
@NullMarked
package dev.cairn.hosts.transcript;

import org.jspecify.annotations.NullMarked;
