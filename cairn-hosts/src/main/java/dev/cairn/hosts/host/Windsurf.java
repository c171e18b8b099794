package dev.cairn.hosts.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Windsurf, which is now Devin. */
final class Windsurf implements HostProfile, HookDialect {
  /** Builds from before the rename keep their old folder. */
  @Override
  public String title() {
    return "Windsurf";
  }

  @Override
  public Path folder(Machine machine) {
    Path devin = machine.appSettings().resolve("devin");
    Path earlier = machine.home().resolve(".codeium/windsurf");
    return Files.exists(earlier) && !Files.exists(devin) ? earlier : devin;
  }

  @Override
  public List<Addition> additions(Installation at) {
    Addition server =
        Addition.server(at.file(".devin/mcp_config.json", "mcp_config.json"), at.server());
    return at.inProject()
        ? List.of(
            server,
            HooksFile.BARE.likeClaude(
                at, at.file(".devin/hooks.v1.json"), "edit|write:exec", "PostToolUse:exec"),
            Addition.instructions(at.file("AGENTS.md")))
        : List.of(server, Addition.skill(at.machine().home().resolve(".agents")));
  }
}
