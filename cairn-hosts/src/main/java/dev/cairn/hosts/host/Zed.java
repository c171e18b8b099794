package dev.cairn.hosts.host;

import java.nio.file.Path;
import java.util.List;

/** Zed. */
final class Zed implements HostProfile {
  @Override
  public Path folder(Machine machine) {
    return switch (machine.os()) {
      case LINUX -> machine.xdgConfig().resolve("zed");
      case MAC -> machine.home().resolve(".config/zed");
      case WINDOWS -> machine.appSettings().resolve("Zed");
    };
  }

  @Override
  public List<Addition> additions(Installation at) {
    List<String> rules =
        List.of(
            ".rules",
            ".cursorrules",
            ".windsurfrules",
            ".clinerules",
            ".github/copilot-instructions.md",
            "AGENT.md",
            "AGENTS.md",
            "CLAUDE.md",
            "GEMINI.md");
    Path settings = at.file(".zed/settings.json", "settings.json");
    return at.withInstructionsInFirstOf(
        at.inProject() ? rules : List.of(),
        Addition.server(settings, "context_servers", at.server()));
  }
}
