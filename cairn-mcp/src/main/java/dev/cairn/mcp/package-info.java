/** The MCP server and its entry point. */
@NullMarked
package dev.cairn.mcp;

import org.jspecify.annotations.NullMarked;
