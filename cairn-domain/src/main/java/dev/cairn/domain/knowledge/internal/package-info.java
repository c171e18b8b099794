/** What a project knows once its store and its history are put together. */
@NullMarked
package dev.cairn.domain.knowledge.internal;

import org.jspecify.annotations.NullMarked;
