package dev.cairn.hosts.host;

import static dev.cairn.hosts.host.InstallScope.PROJECT;
import static dev.cairn.hosts.host.InstallScope.USER;
import static dev.cairn.hosts.host.SettingsFolders.inHome;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Every host, described by its files. A path is relative to the project, or in the user scope to
 * the host's own folder.
 */
public final class Hosts {

  private static final Map<String, String> OTHER_NAMES =
      Map.of(
          "claude-code",
          "claude",
          "copilot",
          "vscode",
          "devin",
          "windsurf",
          "generic",
          "agents-md");

  private Hosts() {}

  public static List<Host> all() {
    return List.of(
        new Host("claude", inHome(".claude", "CLAUDE_CONFIG_DIR"))
            .project(
                ServerEntries.typed(".mcp.json"),
                ClaudeHooks.in(".claude/settings.json"),
                Instructions.skillIn(".claude/skills"))
            .user(
                ServerEntries::claudeUser,
                ClaudeHooks.in("settings.json"),
                Instructions.skillIn("skills"))
            .prompting(Guidance.SKILL)
            .advising(site -> Message.of("Claude Code asks once to approve the server."), PROJECT),
        new Host("claude-desktop", SettingsFolders::claudeDesktop)
            .user(ServerEntries::claudeDesktop)
            .advising(
                site ->
                    Message.of(
                        "Restart Claude Desktop. It serves the project that it was last installed from, unless a tool call names another."),
                USER),
        new Host("cursor", inHome(".cursor"))
            .project(
                ServerEntries.typed(".cursor/mcp.json", "-C", "${workspaceFolder}"),
                HooksFile.CURSOR.in(".cursor/hooks.json"),
                Instructions.in(".cursor/rules/cairn.mdc", Guidance.CURSOR_RULE))
            .user(
                ServerEntries.typed("mcp.json"),
                HooksFile.CURSOR.in("hooks.json"),
                Instructions.skillIn("skills"))
            .prompting(Guidance.CURSOR_RULE),
        new Host("vscode", inHome(".copilot", "COPILOT_HOME"))
            .startedAs("code")
            .project(
                ServerEntries.typed(".mcp.json"),
                HooksFile.VSCODE.in(".github/hooks/cairn.json"),
                Instructions.skillIn(".github/skills"))
            .user(
                ServerEntries.typed("mcp-config.json"),
                HooksFile.VSCODE.in("hooks/cairn.json"),
                Instructions.skillIn("skills"))
            .withExtension(),
        new Host("codex", inHome(".codex", "CODEX_HOME"))
            .project(
                ServerEntries.codex(".codex/config.toml"),
                HooksFile.CODEX.in(".codex/hooks.json"),
                Instructions.in("AGENTS.md"))
            .user(
                ServerEntries.codex("config.toml"),
                HooksFile.CODEX.in("hooks.json"),
                Instructions.inFirstOf("AGENTS.override.md", "AGENTS.md"))
            .advising(
                site -> Message.of("Codex skips new hooks until you trust them in /hooks."),
                PROJECT,
                USER),
        new Host("gemini", SettingsFolders::gemini)
            .project(
                ServerEntries.standard(".gemini/settings.json"),
                HooksFile.GEMINI.in(".gemini/settings.json"),
                Instructions.in("GEMINI.md"))
            .user(
                ServerEntries.standard("settings.json"),
                HooksFile.GEMINI.in("settings.json"),
                Instructions.in("GEMINI.md")),
        new Host("opencode", SettingsFolders::openCode)
            .project(ServerEntries::openCode, Instructions.inFirstOf("AGENTS.md", "CLAUDE.md"))
            .user(ServerEntries::openCode, Instructions.in("AGENTS.md")),
        new Host("windsurf", SettingsFolders::windsurf)
            .project(
                ServerEntries.standard(".devin/mcp_config.json"),
                HooksFile.WINDSURF.in(".devin/hooks.v1.json"),
                Instructions.in("AGENTS.md"))
            .user(
                ServerEntries.standard("mcp_config.json"),
                Instructions.skillIn("~/.agents/skills")),
        new Host("cline", inHome(".cline", "CLINE_DIR"))
            .project(
                HooksFile.clineScripts(".clinerules/hooks"),
                Instructions.in(".clinerules/cairn.md"))
            .user(
                ServerEntries::cline,
                HooksFile.clineScripts("~/Documents/Cline/Hooks"),
                Instructions.in("rules/cairn.md"))
            .advising(
                site ->
                    Message.of(
                        "Cline takes MCP servers only from the user: add --scope user for that."),
                PROJECT)
            .advising(
                site -> Message.of("Cline runs hooks once you enable them in its settings."),
                PROJECT,
                USER),
        new Host("zed", SettingsFolders::zed)
            .project(
                ServerEntries.zed(".zed/settings.json"),
                Instructions.inFirstOf(
                    ".rules",
                    ".cursorrules",
                    ".windsurfrules",
                    ".clinerules",
                    ".github/copilot-instructions.md",
                    "AGENT.md",
                    "AGENTS.md",
                    "CLAUDE.md",
                    "GEMINI.md"))
            .user(ServerEntries.zed("settings.json"), Instructions.in("AGENTS.md")),
        new Host("aider", inHome(".aider"))
            .project(Instructions.in("AGENTS.md"), Instructions::aiderProject)
            .user(Instructions.in("cairn.md"), Instructions::aiderUser)
            .prompting(Guidance.VIEWS)
            .advising(site -> viewsNeedCommitting(), PROJECT),
        new Host("dsh", inHome(".dsh", "DSH_HOME"))
            .project(Instructions.in("AGENTS.md"), Instructions.skillIn(".dsh/skills"))
            .user(
                ServerEntries::deepSeek,
                HooksFile.DEEPSEEK.in("cairn-hooks.json"),
                Instructions.in("AGENTS.md"),
                Instructions.skillIn("skills"))
            .prompting(Guidance.SKILL)
            .advising(
                site ->
                    Message.of(
                        "DSH takes MCP servers and hooks only from the user: add --scope user for those."),
                PROJECT)
            .advising(
                site ->
                    Message.of(
                        "For hooks, add DSH's plugin @deepseek-ai/dsh-hooks-claude-code with configPath {0}.",
                        site.file("cairn-hooks.json")),
                USER),
        new Host("agents-md", inHome(".agents")).project(Instructions.in("AGENTS.md")),
        new Host("git", inHome(".gitconfig"))
            .project(GitHook::additions)
            .user(GitHook::additions)
            .noting(GitHook::dormant));
  }

  /** Refuses a name that is no host's. */
  public static Host named(String name) {
    String wanted = name.strip().toLowerCase(Locale.ROOT);
    return all().stream()
        .filter(host -> host.name().equals(OTHER_NAMES.getOrDefault(wanted, wanted)))
        .findFirst()
        .orElseThrow(
            () ->
                CairnException.refused(
                    Message.of(
                        "Unknown agent \"{0}\". Use one of: {1}.",
                        Text.excerpt(name, 60), names())));
  }

  public static String names() {
    return all().stream().map(Host::name).collect(Collectors.joining(", "));
  }

  /** The condition on which an agent can read the views where Cairn does not run. */
  public static Message viewsNeedCommitting() {
    return Message.of(
        "Agents that read .cairn/views/ need a repo store with committed views: set views.commit to true in .cairn/config.yaml.");
  }
}
