package dev.cairn.hosts.host;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The programs that agents run in. Only the one that is asked for is loaded, as hooks need. */
public enum Host implements Spelled {
  CLAUDE("claude-code"),
  CLAUDE_DESKTOP,
  CURSOR,
  VSCODE("copilot"),
  CODEX,
  GEMINI,
  OPENCODE,
  WINDSURF("devin"),
  CLINE,
  ZED,
  AIDER,
  DSH,
  AGENTS_MD("generic"),
  GIT;

  private final @Nullable String otherName;

  Host() {
    otherName = null;
  }

  Host(String otherName) {
    this.otherName = otherName;
  }

  public HostProfile profile() {
    return switch (this) {
      case CLAUDE -> new ClaudeCode();
      case CLAUDE_DESKTOP -> new ClaudeDesktop();
      case CURSOR -> new Cursor();
      case VSCODE -> new VsCode();
      case CODEX -> new Codex();
      case GEMINI -> new Gemini();
      case OPENCODE -> new OpenCode();
      case WINDSURF -> new Windsurf();
      case CLINE -> new Cline();
      case ZED -> new Zed();
      case AIDER -> new Aider();
      case DSH -> new DeepSeekHarness();
      case AGENTS_MD -> new AgentsMd();
      case GIT -> new GitHook();
    };
  }

  /** Git and a file of instructions are no agents, so they are connected only by name. */
  public boolean isAgent() {
    return this != GIT && this != AGENTS_MD;
  }

  @Override
  public String spelling() {
    return Spelled.super.spelling().replace('_', '-');
  }

  /** Refuses a name that is no host's. */
  public static Host named(String name) {
    return find(name).orElseThrow(() -> unknown(name, Stream.of(values())));
  }

  /** Refuses a name that is not that of a host with hooks. */
  public static HookDialect dialectOf(String name) {
    Host host = find(name).orElse(null);
    if (host != null && host.profile() instanceof HookDialect dialect) {
      return dialect;
    }
    throw unknown(name, Stream.of(values()).filter(any -> any.profile() instanceof HookDialect));
  }

  /** Refuses a name that is not that of a host which can run without a person. */
  public static Headless headlessOf(String name, Machine machine) {
    return find(name)
        .flatMap(host -> host.profile().headless(machine))
        .orElseThrow(
            () ->
                unknown(
                    name,
                    Stream.of(values())
                        .filter(any -> any.profile().headless(machine).isPresent())));
  }

  private static Optional<Host> find(String name) {
    String wanted = name.strip().toLowerCase(Locale.ROOT);
    for (Host host : values()) {
      if (wanted.equals(host.spelling()) || wanted.equals(host.otherName)) {
        return Optional.of(host);
      }
    }
    return Optional.empty();
  }

  private static CairnException unknown(String name, Stream<Host> known) {
    return CairnException.refused(
        Message.of(
            "Unknown agent \"{0}\". Use one of: {1}.",
            DisplayText.excerpt(name, 60), String.join(", ", known.map(Host::spelling).toList())));
  }
}
