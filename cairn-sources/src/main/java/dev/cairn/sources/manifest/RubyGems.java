package dev.cairn.sources.manifest;

import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code Gemfile} or a gemspec, of which only literal names can be known. */
final class RubyGems implements ManifestFormat {
  private static final String STRING = "\"(?:\\\\.|[^\"\\\\\\n])*+\"?|'(?:\\\\.|[^'\\\\\\n])*+'?";
  private static final String CALL = "\\b(?:gem|add_(?:runtime_|development_)?dependency)\\b";

  /** Comments of both kinds, here-documents and data. A string is matched to be passed over. */
  private static final Pattern NO_CODE =
      Pattern.compile(
          "(?dm)(?<string>"
              + STRING
              + ")|#.*+|^__END__$(?s:.*+)"
              + "|^=begin\\b(?s:.*?)(?:^=end\\b.*+|\\z)"
              + "|<<[~-]?['\"]?(?<tag>[A-Z]\\w*+)(?s:.*?)(?:^[ \\t]*+\\k<tag>$|\\z)");

  /** A call with a name, or a list of names that the rest of its line hands to such a call. */
  private static final Pattern GEMS =
      Pattern.compile(
          CALL
              + "[ \\t]*+(?:[(\\\\]\\s*+)?(?:[\"']|%[qQ]?\\p{Punct})(?<name>\\w[\\w.-]*+)[\"'>)}\\]|!]"
              + "|%w[(\\[{](?<names>[\\w\\s.-]*+)[)\\]}]\\.each\\s*+(?:\\{|do)\\s*+\\|\\w++\\|\\s*+(?:\\w++\\.)?"
              + CALL
              + "|"
              + STRING);

  private static final Pattern OWN_NAME =
      Pattern.compile("(?:\\.name\\s*+=|Specification\\.new)[ \\t(]*+[\"']([\\w.-]++)");
  private static final Pattern TOOLING =
      Pattern.compile("add_development_|:(?:development|test|docs?)\\b");

  @Override
  public String ecosystem() {
    return "rubygems";
  }

  @Override
  public void read(String text, Declarations found) {
    String code = NO_CODE.matcher(text).replaceAll(RubyGems::blankUnlessString);
    OWN_NAME.matcher(code).results().forEach(own -> found.own(own.group(1)));
    NavigableMap<Integer, Use> uses = usesByOffset(code);
    for (Matcher gem = GEMS.matcher(code); gem.find(); ) {
      String names = gem.group(gem.group("name") != null ? "name" : "names");
      for (String name : Objects.requireNonNullElse(names, "").split("\\s+", -1)) {
        found.add(name, uses.floorEntry(gem.start()).getValue(), gem.start());
      }
    }
  }

  private static String blankUnlessString(MatchResult match) {
    return match.group(1) != null
        ? Matcher.quoteReplacement(match.group())
        : match.group().replaceAll("[^\\n]", " ");
  }

  /** What the gems of each line are for, by where the line starts. */
  private static NavigableMap<Integer, Use> usesByOffset(String code) {
    NavigableMap<Integer, Use> uses = new TreeMap<>();
    String toolingGroupEnd = "";
    for (ManifestLine line : ManifestLine.split(code)) {
      String statement = line.text().stripTrailing();
      boolean tooling = TOOLING.matcher(statement).find();
      if (tooling && statement.stripLeading().startsWith("group") && statement.endsWith("do")) {
        toolingGroupEnd = statement.substring(0, statement.indexOf("group")) + "end";
      } else if (statement.equals(toolingGroupEnd)) {
        toolingGroupEnd = "";
      }
      uses.put(line.offset(), Use.runtimeIf(!tooling && toolingGroupEnd.isEmpty()));
    }
    return uses;
  }
}
