package dev.cairn.git.manifest;

import dev.cairn.git.FileText;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells manifests from other files and reads them. Paths are relative, as Git spells them. */
public final class Manifests {
  private static final Set<String> FOREIGN_FOLDERS =
      Set.of("vendor", "node_modules", "testdata", ".cairn");
  private static final Set<String> SAMPLE_WORDS =
      Set.of("fixture", "fixtures", "example", "examples", "sample", "samples");
  private static final Set<String> TOOLING_WORDS =
      Set.of(
          ("bench benches benchmark benchmarks buildsrc ci dev development doc docs documentation"
                  + " e2e fuzz lint linting scripts test testing tests tools typing website")
              .split(" ", -1));

  private Manifests() {}

  public static boolean isManifest(String path) {
    return formatOf(path) != null;
  }

  /** Whether the path lies among fixtures, examples, vendored code or Cairn's own files. */
  public static boolean isExcluded(String path) {
    String[] parts = path.split("/", -1);
    for (int i = 0; i < parts.length - 1; i++) {
      if (FOREIGN_FOLDERS.contains(parts[i]) || hasWord(parts[i], SAMPLE_WORDS)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the file says anything about the project: it is a manifest that is not excluded, or an
   * example's Maven module, which other modules may depend on by name.
   */
  public static boolean isRelevant(String path) {
    return isManifest(path)
        && (!isExcluded(path) || (path.endsWith("pom.xml") && path.contains("example")));
  }

  /**
   * Empty when the content does not parse or the path is no manifest's. An excluded manifest gives
   * its own names and no dependencies.
   */
  public static Optional<Manifest> parse(String path, byte[] content) {
    return read(path, textOf(content))
        .map(found -> isExcluded(path) ? found.ownNamesOnly() : found.manifest(isTooling(path)));
  }

  /** The line, from 1, on which each of {@code names} is declared. Others are left out. */
  public static Map<String, Integer> lines(String path, byte[] content, Collection<String> names) {
    String text = textOf(content);
    return read(path, text).map(found -> found.lines(text, names)).orElse(Map.of());
  }

  /** pip also takes a file whose lines end in a bare carriage return. */
  private static String textOf(byte[] content) {
    String text = FileText.decode(content);
    return text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text;
  }

  private static Optional<Declarations> read(String path, String text) {
    Format format = formatOf(path);
    if (format == null) {
      return Optional.empty();
    }
    Declarations found = new Declarations(format.ecosystem());
    try {
      format.read(text, found);
      return Optional.of(found);
    } catch (Unparsable e) {
      return Optional.empty();
    }
  }

  private static @Nullable Format formatOf(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return switch (name) {
      case "package.json" -> new PackageJson();
      case "composer.json" -> new ComposerJson();
      case "pom.xml" -> new PomXml();
      case "pyproject.toml" -> new PyprojectToml();
      case "setup.py" -> new SetupPy();
      case "setup.cfg" -> new SetupCfg();
      case "go.mod" -> new GoMod();
      case "Cargo.toml" -> new CargoToml();
      case "Gemfile" -> new RubyGems();
      default -> formatBySuffix("/" + path, name);
    };
  }

  private static @Nullable Format formatBySuffix(String path, String name) {
    if (name.endsWith(".txt") || name.endsWith(".in")) {
      int folder = path.lastIndexOf('/', path.length() - name.length() - 2);
      boolean listed = name.contains("requirements") || path.startsWith("/requirements", folder);
      return listed ? new RequirementsTxt() : null;
    }
    if (name.endsWith(".gradle") || name.endsWith(".gradle.kts") || isGradleLogic(path)) {
      return new GradleScript();
    }
    if (name.endsWith(".versions.toml")) {
      return new VersionCatalog();
    }
    return name.endsWith(".gemspec") ? new RubyGems() : null;
  }

  private static boolean isGradleLogic(String path) {
    return path.endsWith(".kt")
        && (path.contains("/buildSrc/src/main/") || path.contains("/build-logic/src/main/"));
  }

  private static boolean isTooling(String path) {
    return namesTooling(path.replace('/', '-').replace('.', '-'));
  }

  /** Whether the name of a file or of a group of dependencies speaks of development. */
  static boolean namesTooling(String name) {
    return hasWord(name.toLowerCase(Locale.ROOT), TOOLING_WORDS);
  }

  private static boolean hasWord(String name, Set<String> words) {
    for (String word : name.replace('_', '-').split("-", -1)) {
      if (words.contains(word)) {
        return true;
      }
    }
    return false;
  }
}
