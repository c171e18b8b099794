package dev.cairn.hosts.host;

import dev.cairn.domain.text.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** OpenCode. */
final class OpenCode implements HostProfile {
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
            Files.exists(commented) ? commented : at.file("opencode.json"), "mcp", server));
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
