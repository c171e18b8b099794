/** The tools, which translate arguments and call one use case each. */
@NullMarked
package dev.cairn.mcp.tools;

import org.jspecify.annotations.NullMarked;
