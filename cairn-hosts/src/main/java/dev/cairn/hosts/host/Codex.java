package dev.cairn.hosts.host;

import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.Edit;
import dev.cairn.hosts.edit.TomlServer;
import java.nio.file.Path;
import java.util.List;

/** Codex. */
final class Codex implements HostProfile, HookDialect {
  @Override
  public Path folder(Machine machine) {
    return machine.folder("CODEX_HOME", ".codex");
  }

  @Override
  public List<Addition> additions(Installation at) {
    Path folder = at.file(".codex", "");
    // Codex passes a server only the variables that are listed.
    Edit server =
        new TomlServer(at.server().put("env_vars", List.of("CAIRN_HOME", "JAVA_HOME")).toMap());
    return at.withInstructionsInFirstOf(
        at.inProject() ? List.of() : List.of("AGENTS.override.md", "AGENTS.md"),
        new Addition(Addition.Kind.SERVER, folder.resolve("config.toml"), server),
        HooksFile.GROUPED.likeClaude(at, folder.resolve("hooks.json"), "apply_patch|Edit|Write"));
  }

  @Override
  public List<Message> advice(Installation at) {
    return List.of(Message.of("Codex skips new hooks until you trust them in /hooks."));
  }
}
