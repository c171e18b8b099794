package dev.cairn.sources.manifest;

import dev.cairn.sources.syntax.XmlElement;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The properties of a Maven or MSBuild project, for the names of packages that are made of them.
 */
final class BuildProperties {
  private static final Pattern USE = Pattern.compile("\\$[{(]([^${}()]++)[})]");
  private static final int MAX_DEPTH = 5;
  private static final int MAX_LENGTH = 1000;

  private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** Each child of a group is a property. */
  BuildProperties(List<XmlElement> groups) {
    groups.forEach(group -> group.children().forEach(it -> values.put(it.name(), it.text())));
    values.values().removeIf(value -> value.length() > MAX_LENGTH); // no part of a name
  }

  String get(String name) {
    return resolve(values.getOrDefault(name, ""));
  }

  /** A property that is set elsewhere stays as it is written. */
  String resolve(String written) {
    String text = written;
    for (int depth = 0; depth < MAX_DEPTH && text.length() < MAX_LENGTH; depth++) {
      text =
          USE.matcher(text)
              .replaceAll(
                  use -> Matcher.quoteReplacement(values.getOrDefault(use.group(1), use.group())));
    }
    return text;
  }
}
