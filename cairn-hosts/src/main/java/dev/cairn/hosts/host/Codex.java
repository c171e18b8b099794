package dev.cairn.hosts.host;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.Edit;
import dev.cairn.hosts.edit.MarkdownBlock;
import dev.cairn.hosts.edit.TomlServer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Codex. */
final class Codex implements HostProfile, HookDialect {
  private static final int MAX_INSTRUCTION_BYTES = 32 * 1024;

  @Override
  public String title() {
    return "Codex";
  }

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
        HooksFile.GROUPED.likeClaude(
            at,
            folder.resolve("hooks.json"),
            "apply_patch|Edit|Write:Bash",
            "PostToolUse:Bash",
            "SubagentStart"));
  }

  /** Not {@code --ignore-user-config}, which would send the passages to another provider. */
  @Override
  public Optional<Headless> headless(Machine machine) {
    StringBuilder line =
        new StringBuilder(
            "codex exec --ephemeral --skip-git-repo-check --sandbox read-only -c web_search=disabled");
    for (String feature :
        List.of("hooks", "shell_tool", "view_image", "multi_agent", "goals", "apps", "plugins")) {
      line.append(" -c features.").append(feature).append("=false");
    }
    for (String server : servers(machine)) {
      line.append(" -c mcp_servers.").append(server).append(".enabled=false");
    }
    return Optional.of(Headless.of(line + " -"));
  }

  @Override
  public List<Message> advice(Installation at) {
    List<Message> notes = new ArrayList<>();
    Path instructions = at.file("AGENTS.md");
    Path override = at.file("AGENTS.override.md");
    if (at.inProject() && Files.exists(override)) {
      notes.add(
          Message.of(
              "Codex reads {0} in place of AGENTS.md. Add the text of `cairn prompt` to it.",
              override));
    } else if (at.inProject() && endsTooLate(instructions)) {
      notes.add(
          Message.of(
              "Codex reads only the first 32 KiB of {0}. Move Cairn's block to the top, or raise project_doc_max_bytes.",
              instructions));
    }
    notes.add(Message.of("Codex skips new hooks until you trust them in /hooks."));
    return notes;
  }

  private List<String> servers(Machine machine) {
    try {
      return TomlServer.namesIn(Files.readString(folder(machine).resolve("config.toml")));
    } catch (IOException | CairnException unreadable) {
      return List.of(); // nor can Codex read it
    }
  }

  private static boolean endsTooLate(Path instructions) {
    try (InputStream in = Files.newInputStream(instructions)) {
      String read = new String(in.readNBytes(MAX_INSTRUCTION_BYTES), StandardCharsets.UTF_8);
      return in.read() >= 0 && !read.contains(MarkdownBlock.END);
    } catch (IOException missing) {
      return false;
    }
  }
}
