package dev.cairn.mcp.tools;

import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema.Root;
import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;

/** The folders that the client has open. They are the last resort, so any failure means none. */
final class ClientRoots {

  private static final String FILE = "file://";

  private ClientRoots() {}

  @SuppressWarnings(
      "deprecation") // Some clients start servers elsewhere and offer nothing but roots.
  static List<Path> of(McpSyncServerExchange client) {
    if (client.getClientCapabilities().roots() == null) {
      return List.of();
    }
    try {
      return client.listRoots().roots().stream()
          .map(Root::uri)
          .filter(uri -> uri.startsWith(FILE))
          .map(ClientRoots::folder)
          .toList();
    } catch (RuntimeException e) {
      return List.of();
    }
  }

  /** Some clients make the URI by putting {@code file://} before a path, and escape nothing. */
  private static Path folder(String uri) {
    try {
      return Path.of(new URI(new URI(uri).toASCIIString()));
    } catch (URISyntaxException | IllegalArgumentException e) {
      return new File(uri.substring(FILE.length())).toPath();
    }
  }
}
