package dev.cairn.sources.manifest;

import java.util.regex.Pattern;

/** A {@code Gemfile} or a gemspec, of which only literal names can be known. */
final class RubyGems implements ManifestFormat {
  private static final Pattern GEM =
      Pattern.compile(
          "\\b(?:gem|add_(?:runtime_|development_)?dependency)[ \\t(]++"
              + "(?:[\"']|%q<)([\\w.-]++)[\"'>]");
  private static final Pattern OWN_NAME =
      Pattern.compile("(?:\\.name\\s*+=|Specification\\.new)[\\s(]*+[\"']([\\w.-]++)");
  private static final Pattern TOOLING =
      Pattern.compile("add_development_|:(?:development|test|docs?)\\b");

  @Override
  public String ecosystem() {
    return "rubygems";
  }

  @Override
  public void read(String text, Declarations found) {
    String toolingGroupEnd = "";
    for (ManifestLine line : ManifestLine.split(text)) {
      String code = line.before("#").stripTrailing();
      boolean tooling = TOOLING.matcher(code).find();
      if (tooling && code.stripLeading().startsWith("group")) {
        toolingGroupEnd = code.substring(0, code.indexOf("group")) + "end";
      } else if (code.equals(toolingGroupEnd)) {
        toolingGroupEnd = "";
      }
      boolean runtime = !tooling && toolingGroupEnd.isEmpty();
      GEM.matcher(code).results().forEach(gem -> found.add(gem.group(1), runtime, line.offset()));
      OWN_NAME.matcher(code).results().forEach(own -> found.own(own.group(1)));
    }
  }
}
