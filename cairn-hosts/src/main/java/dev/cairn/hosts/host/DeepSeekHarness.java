package dev.cairn.hosts.host;

import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.Edit;
import dev.cairn.hosts.edit.YamlServer;
import java.nio.file.Path;
import java.util.List;

/** DeepSeek Harness. */
final class DeepSeekHarness implements HostProfile, HookDialect {
  @Override
  public String title() {
    return "DeepSeek Harness";
  }

  @Override
  public Path folder(Machine machine) {
    return machine.folder("DSH_HOME", ".dsh");
  }

  @Override
  public List<Addition> additions(Installation at) {
    Addition instructions = Addition.instructions(at.file("AGENTS.md"));
    Addition skill = Addition.skill(at.file(".dsh", ""));
    Edit server = new YamlServer(at.serverWords());
    return at.inProject()
        ? List.of(instructions, skill)
        : List.of(
            new Addition(Addition.Kind.SERVER, at.file("cordis.patch.yml"), server),
            HooksFile.GROUPED.likeClaude(
                at,
                at.file("cairn-hooks.json"),
                "edit|write|Edit|Write:bash|Bash",
                "PostToolUse:bash|Bash"),
            instructions,
            skill);
  }

  @Override
  public List<Message> advice(Installation at) {
    return List.of(
        at.inProject()
            ? Message.of(
                "DSH takes MCP servers and hooks only from the user: add --scope user for those.")
            : Message.of(
                "For hooks, add DSH's plugin @deepseek-ai/dsh-hooks-claude-code with configPath {0}.",
                at.file("cairn-hooks.json")));
  }

  @Override
  public Guidance guidance() {
    return Guidance.SKILL;
  }
}
