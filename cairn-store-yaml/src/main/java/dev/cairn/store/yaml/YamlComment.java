package dev.cairn.store.yaml;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.scanner.Scanner;
import org.snakeyaml.engine.v2.scanner.ScannerImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.tokens.ScalarToken;
import org.snakeyaml.engine.v2.tokens.Token;

/**
 * A comment in a YAML text.
 *
 * @param line counted from 1
 * @param before what stands before it on its line
 * @param text from its {@code #} to the end of the line
 */
record YamlComment(int line, String before, String text) {
  /** The comments of a text that {@link YamlReader} takes: each {@code #} outside a token. */
  static List<YamlComment> in(String yaml) {
    List<YamlComment> comments = new ArrayList<>();
    BitSet inTokens = yaml.contains("#") ? tokens(yaml) : new BitSet();
    int offset = 0;
    int number = 1;
    for (String line : yaml.split("\n", -1)) {
      int[] points = line.codePoints().toArray();
      int at = 0;
      while (at < points.length && (points[at] != '#' || inTokens.get(offset + at))) {
        at++;
      }
      if (at < points.length) {
        comments.add(
            new YamlComment(
                number, new String(points, 0, at), new String(points, at, points.length - at)));
      }
      offset += points.length + 1;
      number++;
    }
    return comments;
  }

  /** Whether it follows a value, and so is not a line of its own. */
  boolean isTrailing() {
    return !before.isBlank();
  }

  /** Whether it reads as the rest of a sentence, as {@code #4521 and lost orders} does. */
  boolean seemsToBeText() {
    boolean afterQuotes = before.stripTrailing().matches("(?s).*(: +|- +)(\".*\"|'.*')");
    return isTrailing() && text.matches(afterQuotes ? "(?s)#\\d.*" : "(?s)#([^\\s#]| \\d).*");
  }

  /** The code points that tokens cover. A block scalar's first line is only its header. */
  private static BitSet tokens(String yaml) {
    int[] points = yaml.codePoints().toArray();
    LoadSettings settings = YamlReader.settings(yaml.length() + 1);
    BitSet covered = new BitSet();
    for (Scanner scanner = new ScannerImpl(settings, new StreamReader(settings, yaml));
        scanner.hasNext(); ) {
      Token token = scanner.next();
      int start = token.getStartMark().orElseThrow().getIndex();
      int end = token.getEndMark().orElseThrow().getIndex();
      boolean block =
          token instanceof ScalarToken scalar
              && (scalar.getStyle() == ScalarStyle.LITERAL
                  || scalar.getStyle() == ScalarStyle.FOLDED);
      while (block && start < end && points[start] != '\n') {
        start++;
      }
      covered.set(start, end);
    }
    return covered;
  }
}
