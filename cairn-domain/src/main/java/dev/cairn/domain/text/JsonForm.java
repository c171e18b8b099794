package dev.cairn.domain.text;

/** A result with one JSON shape, so that the CLI and the MCP server cannot disagree. */
public interface JsonForm {

  Tree json();
}
