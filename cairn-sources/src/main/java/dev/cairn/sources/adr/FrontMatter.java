package dev.cairn.sources.adr;

import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

  private static final Pattern ASSIGNMENT =
      Pattern.compile(" *+(?:(\\p{L}[\\p{L} _-]{0,30}?) *+[:=]|- )(.*?)(?: # .*)?");

  static FrontMatter of(String text) {
    Matcher fenced = FENCED.matcher(text);
    return fenced.lookingAt()
        ? new FrontMatter(fenced.group(2).lines().toList(), text.substring(fenced.end()))
        : new FrontMatter(List.of(), text);
  }

  /** The keys that have a value, or a list of them. {@code deprecated: true} is a status. */
  List<Field> fields() {
    List<Field> fields = new ArrayList<>();
    String key = "";
    for (String line : lines) {
      Matcher assignment = ASSIGNMENT.matcher(line);
      if (assignment.matches()) {
        key = Objects.requireNonNullElse(assignment.group(1), key);
        String value = WRAPPING.matcher(Text.oneLine(assignment.group(2))).replaceAll("");
        if (value.equals("true") && StatusWords.alone(key).isPresent()) {
          fields.add(new Field(Optional.of(SectionRole.STATUS), Block.paragraph(key)));
        }
        // The backslash keeps "1. Title" from being read as a list.
        for (Block block : Blocks.of(value.replaceFirst("^(\\d++)\\.", "$1\\\\."))) {
          fields.add(Field.of(key, block));
        }
      }
    }
    return fields;
  }
}
