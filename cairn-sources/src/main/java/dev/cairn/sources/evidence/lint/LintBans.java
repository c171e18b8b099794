package dev.cairn.sources.evidence.lint;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.PassageReader;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.sources.evidence.config.ToolFile;
import dev.cairn.sources.syntax.Unparsable;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a project's linters ban. Picks the linter by the name of its settings. */
public final class LintBans implements PassageReader {
  private enum Linter {
    CLIPPY,
    CARGO_DENY,
    ESLINT,
    RUFF,
    GOLANGCI,
    ENFORCER,
    CHECKSTYLE
  }

  @Override
  public boolean reads(String path) {
    return linterOf(path) != null;
  }

  @Override
  public List<Passage> read(String path, String text) {
    Linter linter = linterOf(path);
    return linter == null
        ? List.of()
        : ToolFile.read(Passage.Source.LINT, path, text, file -> read(linter, file));
  }

  private static void read(Linter linter, ToolFile file) throws Unparsable {
    switch (linter) {
      case CLIPPY -> RustBans.readClippy(file);
      case CARGO_DENY -> RustBans.readCargoDeny(file);
      case ESLINT -> EslintBans.read(file);
      case RUFF -> RuffBans.read(file);
      case GOLANGCI -> GoBans.read(file);
      case ENFORCER -> JavaBans.readEnforcer(file);
      case CHECKSTYLE -> JavaBans.readCheckstyle(file);
    }
  }

  private static @Nullable Linter linterOf(String path) {
    String name = Glob.fileName(path);
    return switch (name) {
      case "clippy.toml", ".clippy.toml" -> Linter.CLIPPY;
      case "deny.toml", ".deny.toml" -> Linter.CARGO_DENY;
      case "ruff.toml", ".ruff.toml", "pyproject.toml" -> Linter.RUFF;
      case ".golangci.yml", ".golangci.yaml", ".golangci.toml", ".golangci.json" -> Linter.GOLANGCI;
      case "pom.xml" -> Linter.ENFORCER;
      case "package.json" -> Linter.ESLINT;
      default -> {
        if (name.startsWith("eslint.config.") || name.startsWith(".eslintrc")) {
          yield name.matches("\\.eslintrc|.*\\.(?:[cm]?[jt]s|json|ya?ml)") ? Linter.ESLINT : null;
        }
        boolean checks =
            name.endsWith(".xml")
                && (name.endsWith("checks.xml")
                    || path.toLowerCase(Locale.ROOT).contains("checkstyle"));
        yield checks ? Linter.CHECKSTYLE : null;
      }
    };
  }
}
