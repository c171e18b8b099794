/** The MCP server: ten tools that translate arguments and call one use case each. */
@NullMarked
package dev.cairn.mcp;

import org.jspecify.annotations.NullMarked;
