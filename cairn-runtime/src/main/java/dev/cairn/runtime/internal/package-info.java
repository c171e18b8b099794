/** What Cairn's own front-ends need beyond the API. */
@NullMarked
package dev.cairn.runtime.internal;

import org.jspecify.annotations.NullMarked;
