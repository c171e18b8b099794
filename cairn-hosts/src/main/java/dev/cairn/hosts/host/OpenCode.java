package dev.cairn.hosts.host;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.Tree;
import dev.cairn.hosts.edit.PluginFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** OpenCode. It runs no commands as hooks, so a plugin passes its events on. */
final class OpenCode implements HostProfile, HookDialect {
  @Override
  public String title() {
    return "OpenCode";
  }

  @Override
  public Path folder(Machine machine) {
    return machine.xdgConfig().resolve("opencode");
  }

  @Override
  public List<Addition> additions(Installation at) {
    Path commented = at.file("opencode.jsonc");
    Tree server =
        new Tree().put("type", "local").put("command", at.serverWords()).put("enabled", true);
    return at.withInstructionsInFirstOf(
        at.inProject() ? List.of("AGENTS.md", "CLAUDE.md") : List.of(),
        Addition.server(
            Files.exists(commented) ? commented : at.file("opencode.json"), "mcp", server),
        new Addition(
            Addition.Kind.HOOKS,
            at.file(".opencode/plugins/cairn.js", "plugins/cairn.js"),
            new PluginFile(at.program(), plugin())));
  }

  @Override
  public boolean informsBeforeTool() {
    return false;
  }

  @Override
  public Tree inform(String event, String text) {
    return new Tree().put("context", text);
  }

  @Override
  public Tree deny(String event, String text) {
    return new Tree().put("deny", text);
  }

  @Override
  public Tree remind(String event, String text) {
    return new Tree().put("remind", text);
  }

  private static String plugin() {
    try (InputStream source = OpenCode.class.getResourceAsStream("opencode-plugin.js")) {
      return new String(requireNonNull(source).readAllBytes(), StandardCharsets.UTF_8)
          .replace("\r", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Optional<Headless> headless(Machine machine) {
    return Optional.of(
        Headless.of("opencode run --pure --agent cairn --title cairn")
            .withFile(
                "opencode.json",
                "{\"agent\": {\"cairn\": {\"mode\": \"primary\", \"permission\": {\"*\": \"deny\"}}}}"));
  }
}
