package dev.cairn.mcp;

import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema.Root;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folders that the client has open. They are the last resort, so any failure means none. */
final class ClientRoots {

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
          .flatMap(ClientRoots::folder)
          .toList();
    } catch (RuntimeException e) {
      return List.of();
    }
  }

  /** Clients differ on whether they escape spaces and non-ASCII letters. */
  private static Stream<Path> folder(String uri) {
    try {
      URI escaped = new URI(new URI(uri.replace(" ", "%20")).toASCIIString());
      return "file".equalsIgnoreCase(escaped.getScheme())
          ? Stream.of(Path.of(escaped))
          : Stream.empty();
    } catch (URISyntaxException | IllegalArgumentException e) {
      return Stream.empty();
    }
  }
}
