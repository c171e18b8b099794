package dev.cairn.sources.manifest;

import dev.cairn.domain.repository.internal.Manifest;
import dev.cairn.domain.repository.internal.ManifestReader;
import dev.cairn.sources.syntax.Unparsable;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Picks the format of a manifest by its name. */
public final class Manifests implements ManifestReader {
  private static final Set<String> FOREIGN_FOLDERS =
      Set.of("vendor", "node_modules", "testdata", ".cairn");
  private static final Set<String> SAMPLE_WORDS =
      Set.of("fixture", "fixtures", "example", "examples", "sample", "samples");
  private static final Set<String> TOOLING_WORDS =
      Set.of(
          ("bench benches benchmark benchmarks buildsrc ci dev development doc docs documentation"
                  + " e2e fuzz lint linting scripts test testing tests tools typing website")
              .split(" ", -1));

  @Override
  public boolean declaresDependencies(String path) {
    return isManifest(path) && !isExcluded(path);
  }

  public static boolean isManifest(String path) {
    return formatOf(path) != null;
  }

  /** Whether the path lies among fixtures, examples, vendored code or Cairn's own files. */
  static boolean isExcluded(String path) {
    String[] parts = path.split("/", -1);
    for (int i = 0; i < parts.length - 1; i++) {
      if (FOREIGN_FOLDERS.contains(parts[i]) || hasWord(parts[i], SAMPLE_WORDS)) {
        return true;
      }
    }
    return false;
  }

  /** Other modules may depend on an example's Maven module by name. */
  @Override
  public boolean isRelevant(String path) {
    return isManifest(path)
        && (!isExcluded(path) || (path.endsWith("pom.xml") && path.contains("example")));
  }

  @Override
  public Optional<Manifest> parse(String path, String content) {
    return read(path, withLineFeeds(content))
        .map(found -> isExcluded(path) ? found.ownNamesOnly() : found.manifest(isTooling(path)));
  }

  @Override
  public Map<String, Integer> lines(String path, String content, Collection<String> names) {
    String text = withLineFeeds(content);
    return read(path, text).map(found -> found.lines(text, names)).orElse(Map.of());
  }

  /** Every place where a manifest speaks of a package. Its lines end in line feeds. */
  public static List<PackageMention> mentions(String path, String text) throws Unparsable {
    ManifestFormat format = formatOf(path);
    if (format == null) {
      throw new Unparsable("no manifest");
    }
    Declarations found = new Declarations(format.ecosystem());
    format.read(text, found);
    format.readMentions(text, found);
    return found.mentions();
  }

  /** Editors still save with a bare carriage return, and pip takes that. */
  private static String withLineFeeds(String text) {
    return text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text.replace("\r\n", "\n");
  }

  private static Optional<Declarations> read(String path, String text) {
    ManifestFormat format = formatOf(path);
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

  private static @Nullable ManifestFormat formatOf(String path) {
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
      case "Pipfile" -> new Pipfile();
      case "Gemfile", "gems.rb" -> new RubyGems();
      case "pubspec.yaml" -> new PubspecYaml();
      case "pnpm-workspace.yaml", ".yarnrc.yml" -> new NpmWorkspaceYaml();
      default -> formatBySuffix("/" + path, name);
    };
  }

  private static @Nullable ManifestFormat formatBySuffix(String path, String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return switch (lower.substring(lower.lastIndexOf('.') + 1)) {
      case "txt", "in", "pip" -> listsRequirements(path, lower) ? new RequirementsTxt() : null;
      case "gradle" -> name.length() > ".gradle".length() ? new GradleScript(name) : null;
      case "kts", "kt" ->
          name.endsWith(".gradle.kts") || isGradleLogic(path) ? new GradleScript(name) : null;
      case "toml" -> name.endsWith(".versions.toml") ? new VersionCatalog() : null;
      case "gemspec", "gemfile" -> new RubyGems();
      case "csproj", "fsproj", "vbproj", "props", "targets" ->
          lower.contains(".") ? new MsBuildProject(lower) : null;
      case "config" -> lower.startsWith("packages.") ? new PackagesConfig() : null;
      default -> null;
    };
  }

  /** A constraints file has the same form, and installs nothing. */
  private static boolean listsRequirements(String path, String name) {
    int folder = path.lastIndexOf('/', path.length() - name.length() - 2);
    return (name.contains("requirements") || path.startsWith("/requirements", folder))
        && !name.contains("constraint");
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
