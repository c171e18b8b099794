package dev.cairn.sources.adr;

import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The keys at the top of a file. It is read line by line, because what real records have there is
 * often not the YAML that was meant, as in {@code status: { accepted }}.
 */
record FrontMatter(List<String> lines, String body) {

  private static final Pattern FENCED =
      Pattern.compile("\\s*+(---|\\+\\+\\+) *\n(.*?)^\\1 *$", Pattern.DOTALL | Pattern.MULTILINE);
  private static final Pattern WRAPPING = Pattern.compile("^[\"'{ ]+|(?<![\"'} ])[\"'} ]++$");

  static FrontMatter of(String text) {
    Matcher fenced = FENCED.matcher(text);
    return fenced.lookingAt()
        ? new FrontMatter(fenced.group(2).lines().toList(), text.substring(fenced.end()))
        : new FrontMatter(List.of(), text);
  }

  /** Empty when there is no such key. */
  String value(String key) {
    Pattern assignment = Pattern.compile("(?i)" + key + " *[:=](.*?)( # .*)?");
    return lines.stream()
        .map(assignment::matcher)
        .filter(Matcher::matches)
        .map(line -> WRAPPING.matcher(Text.oneLine(line.group(1))).replaceAll(""))
        .findFirst()
        .orElse("");
  }
}
