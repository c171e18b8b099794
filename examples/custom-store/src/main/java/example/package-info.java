/** A store of your own, proved with the contract suite. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
