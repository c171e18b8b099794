/** JSON-RPC on a pair of streams, as a transport for the MCP SDK. */
@NullMarked
package dev.cairn.mcp.wire;

import org.jspecify.annotations.NullMarked;
