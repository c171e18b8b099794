package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.ScriptScanner;
import dev.cairn.sources.syntax.ScriptToken;
import dev.cairn.sources.syntax.ScriptToken.Kind;
import dev.cairn.sources.syntax.Unparsable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Gradle script in Groovy or Kotlin, of which only literal coordinates can be known. */
final class GradleScript implements ManifestFormat {
  private static final Pattern COORDINATES =
      Pattern.compile("([a-zA-Z][\\w.-]*+|\\$[\\w.{}]++):([a-zA-Z][\\w.-]*+)(?::([^/]*+)|@\\w++)?");

  /** Tells a library from a task's path or a URL, outside the blocks that declare libraries. */
  private static final Pattern VERSION = Pattern.compile("[\\d$+\\[\\](]|v\\d|latest\\.");

  private static final Pattern PART = Pattern.compile("[a-zA-Z$][\\w.${}-]*+");
  private static final Pattern CONFIGURATION =
      Pattern.compile(
          "(?i)\\w*(?:implementation|api|compile|runtime|only|processor|classpath)|kapt|ksp");
  private static final Pattern TOOLING =
      Pattern.compile("^(?:test|kapt|ksp|checkstyle|errorprone|jmh)|Test|[aA]nnotationProcessor");

  private static final Pattern OVERRULED =
      Pattern.compile(
          "\\b(?:force|exclude(?=[ (]++(?:group|module)))[ (\\w:=]{1,20}+[\"']([\\w.-]++)"
              + "(?:(?::|[\"'], *+module[ :=]++[\"'])([\\w.-]++))?");
  private static final Pattern ALIAS =
      Pattern.compile("[ (]libs\\.(?!versions|plugins)([\\w.]++)(?!\\()");

  /** The rest of a statement, after one of these words, only speaks of libraries. */
  private static final Set<String> MENTIONS =
      Set.of(
          "resolutionStrategy",
          "conflictResolution",
          "exclude",
          "force",
          "forcedModules",
          "substitute",
          "capabilities",
          "capability",
          "withModule",
          "replacedBy",
          "because",
          "println",
          "logger",
          "throw");

  /** What the words before a place, and around it, say of the coordinates there. */
  private record Context(Use use, boolean declares) {
    Context after(String word) {
      if (word.equals("constraints") || word.equals("dependencyManagement")) {
        return new Context(Use.CONSTRAINT, true);
      } else if (word.equals("buildscript") || word.equals("classpath")) {
        return new Context(Use.INCIDENTAL, declares);
      }
      boolean tooling = use == Use.RUNTIME && TOOLING.matcher(word).find();
      return new Context(
          tooling ? Use.TOOLING : use,
          declares || word.equals("dependencies") || CONFIGURATION.matcher(word).matches());
    }
  }

  private final ScriptScanner.Syntax syntax;

  GradleScript(String fileName) {
    syntax =
        fileName.endsWith(".gradle") ? ScriptScanner.Syntax.GROOVY : ScriptScanner.Syntax.KOTLIN;
  }

  @Override
  public String ecosystem() {
    return "maven";
  }

  @Override
  public void read(String text, Declarations found) throws Unparsable {
    readBlock(ScriptScanner.scan(text, syntax), new Context(Use.RUNTIME, false), found);
  }

  @Override
  public void readMentions(String text, Declarations found) {
    for (ManifestLine line : ManifestLine.split(text)) {
      Matcher overruled = OVERRULED.matcher(line.text());
      Matcher alias = ALIAS.matcher(line.text());
      if (overruled.find()) {
        String module = overruled.group(2) == null ? "" : ":" + overruled.group(2);
        String name = overruled.group(1) + module;
        String statement =
            overruled.group().startsWith("force") ? "forces the version of " : "excludes ";
        found.overrule(name, statement + name, line::offset);
      } else if (alias.find()) {
        found.mention(alias.group(1).replace('.', '-'), "", line::offset);
      }
    }
  }

  static Use unlessPlugin(String name, Use use) {
    boolean plugin =
        name.contains("gradle")
            || name.endsWith("-plugin")
            || name.endsWith(".plugin")
            || name.endsWith(":plugin");
    return plugin && use.fetches() ? Use.INCIDENTAL : use;
  }

  private static void readBlock(List<ScriptToken> tokens, Context context, Declarations found) {
    ScriptToken.split(tokens, "\n", ";").forEach(each -> readStatement(each, context, found));
  }

  private static void readStatement(List<ScriptToken> tokens, Context outer, Declarations found) {
    Context context = outer;
    Context unlabelled = outer;
    for (int i = 0; i < tokens.size(); i++) {
      ScriptToken token = tokens.get(i);
      String next = i + 1 < tokens.size() ? tokens.get(i + 1).text() : "";
      if (token.kind() == Kind.BRACKETS) {
        if (token.text().equals("(") && i > 0) {
          readArguments(tokens.get(i - 1).text(), token.inside(), context, found);
        }
        readBlock(token.inside(), context, found);
      } else if (token.isString()) {
        readString(token, context, found);
      } else if (token.text().equals("if") && next.equals("(")) {
        i++; // A condition only compares.
      } else if (MENTIONS.contains(token.text())
          || (token.text().equals("modules") && next.equals("{"))) {
        readMap(tokens.subList(0, i), context, found);
        return;
      } else if (token.is(",")) {
        context = unlabelled;
      } else if (token.kind() == Kind.WORD) {
        context = context.after(token.text());
        unlabelled = next.equals(":") ? unlabelled : context;
      }
    }
    readMap(tokens, context, found);
  }

  /** {@code "group:name:version"}, where the version is optional. */
  private static void readString(ScriptToken string, Context context, Declarations found) {
    Matcher parts = COORDINATES.matcher(string.text());
    if (parts.matches()) {
      String version = Objects.requireNonNullElse(parts.group(3), "");
      boolean likeGroup = parts.group(1).contains(".") && !parts.group(1).contains("$");
      if (context.declares()
          || VERSION.matcher(version).lookingAt()
          || (likeGroup && version.isEmpty())) {
        add(parts.group(1), parts.group(2), string, context, found);
      }
    }
  }

  /** {@code group: "g", name: "n"} in any order, also with {@code =} or {@code to}. */
  private static void readMap(List<ScriptToken> tokens, Context context, Declarations found) {
    Map<String, ScriptToken> values = new HashMap<>();
    for (int i = 0; i + 2 < tokens.size(); i++) {
      if (List.of(":", "=", "to").contains(tokens.get(i + 1).text())) {
        values.put(tokens.get(i).text(), tokens.get(i + 2));
      }
    }
    ScriptToken group = values.get("group");
    ScriptToken name = values.get("name");
    if (group != null
        && name != null
        && name.isString()
        && (context.declares() || values.containsKey("version"))) {
      add(group.isString() ? group.text() : "$", name.text(), name, context, found);
    }
  }

  /** {@code implementation("g", "n")}, and a catalog's {@code library("alias", "g", "n")}. */
  private static void readArguments(
      String function, List<ScriptToken> tokens, Context context, Declarations found) {
    boolean inCatalog = function.equals("library");
    List<List<ScriptToken>> arguments = ScriptToken.split(tokens, ",");
    int first = inCatalog ? 1 : 0;
    if ((inCatalog || CONFIGURATION.matcher(function).matches()) && arguments.size() > first + 1) {
      ScriptToken group = arguments.get(first).get(0);
      ScriptToken name = arguments.get(first + 1).get(0);
      if (name.isString()) {
        add(group.isString() ? group.text() : "$", name.text(), name, context, found);
      }
    }
  }

  private static void add(
      String group, String name, ScriptToken at, Context context, Declarations found) {
    if (PART.matcher(group).matches() && PART.matcher(name).matches() && !name.contains("$")) {
      found.addArtifact(group, name, unlessPlugin(group + ":" + name, context.use()), at::offset);
    }
  }
}
