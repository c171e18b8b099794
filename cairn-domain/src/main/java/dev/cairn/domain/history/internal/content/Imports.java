package dev.cairn.domain.history.internal.content;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The modules that a line of code imports, each with the wider ones that hold it. */
public final class Imports {
  /** The extensions of the files that can import an ecosystem's packages without declaring them. */
  private static final Map<String, Set<String>> EXTENSIONS =
      Map.of(
          "npm", PlainWords.set("js jsx mjs cjs ts tsx mts cts vue svelte"),
          "pypi", Set.of("py"),
          "maven", PlainWords.set("java kt groovy scala"),
          "go", Set.of("go"),
          "rubygems", PlainWords.set("rb rake"),
          "composer", Set.of("php"));

  private static final Pattern IMPORT =
      Pattern.compile(
          "^(?:import (?:static )?|from (?=\\S+ import )|use )([\\w.\\\\]++)(?! from|, ?\\{)"
              + "|(?:^(?:import|export|\\}).*?\\bfrom |^import |^require |\\b(?:require|import)\\()['\"]([^'\"]++)"
              + "|^(?:import )?(?:\\w+ )?\"([\\w.-]+\\.\\w+/[^\"]++)\"$");

  private Imports() {}

  public static Set<String> extensionsOf(String ecosystem) {
    return EXTENSIONS.getOrDefault(ecosystem, Set.of());
  }

  /**
   * The mark by which a {@link TipSearch} knows a file that imports the module, or a part of it.
   */
  public static long markOf(String module) {
    return Ids.hash("import of " + module.toLowerCase(Locale.ROOT).replaceAll("[-_./\\\\]", "/"));
  }

  static List<Long> marksIn(String line) {
    boolean likely =
        line.contains("import")
            || line.contains("require")
            || line.contains("from ")
            || line.startsWith("use ")
            || line.endsWith("\"");
    Matcher imported = IMPORT.matcher(line);
    if (!likely
        || line.startsWith("//")
        || line.startsWith("*")
        || line.startsWith("#")
        || !imported.find()) {
      return List.of();
    }
    boolean dotted = imported.group(1) != null;
    String module =
        dotted
            ? imported.group(1)
            : Objects.requireNonNullElse(imported.group(2), imported.group(3));
    String separators = dotted ? ".\\" : "/";
    return IntStream.rangeClosed(1, module.length())
        .filter(end -> end == module.length() || separators.indexOf(module.charAt(end)) >= 0)
        .mapToObj(end -> markOf(module.substring(0, end)))
        .toList();
  }
}
