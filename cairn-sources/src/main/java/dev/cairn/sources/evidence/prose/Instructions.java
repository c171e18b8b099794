package dev.cairn.sources.evidence.prose;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.PassageReader;
import java.util.List;
import java.util.regex.Pattern;

/** The rules that a project gives its coding agents: AGENTS.md, CLAUDE.md and their kin. */
public final class Instructions implements PassageReader {
  private static final Pattern PATHS =
      Pattern.compile(
          "(?:^|/)(?:(?:AGENTS?|CLAUDE|GEMINI|CONVENTIONS|copilot-instructions|[^/]+\\.instructions)\\.md"
              + "|\\.(?:cursor|windsurf|cline)rules|\\.(?:cursor|claude|windsurf)/rules/.+\\.mdc?)$");

  static boolean isFor(String path) {
    return PATHS.matcher(path).find();
  }

  @Override
  public boolean reads(String path) {
    return isFor(path);
  }

  @Override
  public List<Passage> read(String path, String text) {
    return Sections.of(Passage.Source.INSTRUCTIONS, path, text);
  }
}
