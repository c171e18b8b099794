/** A source, a layer, a ranker and a cache of your own. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
