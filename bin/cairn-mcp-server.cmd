@echo off
rem The same as `cairn mcp`, for MCP clients that are given one word to run.
"%~dp0cairn.cmd" mcp %*
