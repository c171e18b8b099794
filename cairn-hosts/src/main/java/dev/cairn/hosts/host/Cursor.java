package dev.cairn.hosts.host;

import dev.cairn.domain.text.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Cursor. */
final class Cursor implements HostProfile, HookDialect {
  @Override
  public String title() {
    return "Cursor";
  }

  @Override
  public Path folder(Machine machine) {
    return machine.home().resolve(".cursor");
  }

  @Override
  public List<Addition> additions(Installation at) {
    Path folder = at.file(".cursor", "");
    Tree server = at.inProject() ? at.typedServer("-C", "${workspaceFolder}") : at.typedServer();
    String[] events = {
      "sessionStart",
      "beforeSubmitPrompt",
      "preToolUse:Write:Shell",
      "postToolUse:Write:Shell",
      "postToolUseFailure",
      "afterAgentResponse",
      "preCompact",
      "stop"
    };
    Path rule = folder.resolve("rules/cairn.mdc");
    return List.of(
        Addition.server(folder.resolve("mcp.json"), server),
        HooksFile.VERSIONED.in(at, folder.resolve("hooks.json"), events),
        at.inProject()
            ? new Addition(Addition.Kind.INSTRUCTIONS, rule, guidance().edit())
            : Addition.skill(folder));
  }

  /** It has no switch for hooks or tools; in this mode it only reads. */
  @Override
  public Optional<Headless> headless(Machine machine) {
    return Optional.of(Headless.of("cursor-agent -p --trust --mode ask --output-format text"));
  }

  @Override
  public Guidance guidance() {
    return Guidance.CURSOR_RULE;
  }

  @Override
  public boolean informsOnPrompt() {
    return false;
  }

  @Override
  public boolean informsBeforeTool() {
    return false;
  }

  @Override
  public Tree inform(String event, String text) {
    return new Tree().put("additional_context", text);
  }

  @Override
  public Tree deny(String event, String text) {
    return new Tree()
        .put("permission", "deny")
        .put("user_message", text)
        .put("agent_message", text);
  }

  @Override
  public Tree remind(String event, String text) {
    return new Tree().put("followup_message", text);
  }
}
