package dev.cairn.sources.manifest;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Gradle script in Groovy or Kotlin, of which only literal coordinates can be known. */
final class GradleScript implements ManifestFormat {
  private static final List<Pattern> COORDINATES =
      List.of(
          Pattern.compile("[\"']([a-zA-Z][\\w.-]*+):([a-zA-Z][\\w.-]*+):[\\d$+vl]"),
          Pattern.compile("[\"']([a-zA-Z][\\w-]*+\\.[\\w.-]++):([a-zA-Z][\\w.-]*+)[\"']"),
          Pattern.compile(
              "group\\s*+[:=]\\s*+[\"']([\\w.-]++)[\"'],"
                  + "\\s*+name\\s*+[:=]\\s*+[\"']([\\w.-]++)[\"']"));
  private static final Pattern NO_DECLARATION =
      Pattern.compile("\\s*+(?:classpath|exclude|force|substitute)\\b");
  private static final Pattern TOOLING =
      Pattern.compile("\\b(?:test|kapt|ksp|checkstyle|errorprone|jmh)|Test|[aA]nnotationProcessor");
  private static final int CONFIGURATION_REACH = 80;

  @Override
  public String ecosystem() {
    return "maven";
  }

  @Override
  public void read(String text, Declarations found) {
    String code = declaringCode(text);
    for (Pattern notation : COORDINATES) {
      Matcher coordinates = notation.matcher(code);
      while (coordinates.find()) {
        String name = coordinates.group(1) + ":" + coordinates.group(2);
        if (!isPlugin(name)) {
          found.add(name, isRuntime(code, coordinates.start()), coordinates.start());
        }
      }
    }
  }

  static boolean isPlugin(String name) {
    return name.contains("gradle")
        || name.endsWith("-plugin")
        || name.endsWith(".plugin")
        || name.endsWith(":plugin");
  }

  private static boolean isRuntime(String code, int at) {
    String before = code.substring(Math.max(0, at - CONFIGURATION_REACH), at);
    return !TOOLING.matcher(before.substring(before.lastIndexOf('\n') + 1)).find();
  }

  /** The script with spaces in place of comments and of lines that only mention a library. */
  private static String declaringCode(String text) {
    StringBuilder code = new StringBuilder(text.length());
    boolean inComment = false;
    for (ManifestLine line : ManifestLine.split(text)) {
      String rest = line.text();
      if (inComment || rest.stripLeading().startsWith("/*")) {
        int end = rest.indexOf("*/");
        inComment = end < 0;
        rest = inComment ? "" : rest.substring(end + 2);
      }
      rest = NO_DECLARATION.matcher(rest).lookingAt() ? "" : rest;
      code.append(" ".repeat(line.text().length() - rest.length()));
      code.append(new ManifestLine(rest, 0).blankedFrom("//")).append('\n');
    }
    return code.toString();
  }
}
