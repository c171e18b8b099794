package dev.cairn.domain.trust.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of a policy: comparisons such as {@code scope == 'local'}, joined by {@code AND}. */
record PolicyRule(String text, List<Comparison> comparisons) {

  private static final Pattern COMPARISON =
      Pattern.compile(
          "\\G\\s*+([\\w.]++)\\s*+([=!]=)\\s*+('[^']*+'|\"[^\"]*+\"|[\\w-]++)\\s*+((?i:AND)\\s|\\z)");

  record Comparison(PolicyField field, boolean equal, String value) {

    boolean holds(SignalType type, Entry draft) {
      return Text.fold(field.valueFor(type, draft)).equals(value) == equal;
    }
  }

  /**
   * Parses a rule.
   *
   * @throws CairnException saying what is wrong with it
   */
  static PolicyRule parse(String text) {
    List<Comparison> comparisons = new ArrayList<>();
    Matcher matcher = COMPARISON.matcher(text);
    while (matcher.find()) {
      comparisons.add(comparison(matcher));
      if (matcher.group(4).isEmpty()) {
        return new PolicyRule(text, comparisons);
      }
    }
    throw CairnException.refused(
        Message.of("Write field == 'value' or field != 'value', joined by AND."));
  }

  boolean matches(SignalType type, Entry draft) {
    return !Lists.any(comparisons, comparison -> !comparison.holds(type, draft));
  }

  private static Comparison comparison(Matcher matcher) {
    String name = matcher.group(1);
    PolicyField field =
        PolicyField.named(name).orElseThrow(() -> unknown("field", name, PolicyField.keys()));
    String value = Text.fold(matcher.group(3).replaceAll("^['\"]|['\"]$", ""));
    if (!field.range().isEmpty() && !field.range().contains(value)) {
      throw unknown(name, value, String.join(", ", field.range()));
    }
    return new Comparison(field, matcher.group(2).equals("=="), value);
  }

  private static CairnException unknown(String what, String given, String choices) {
    return CairnException.refused(
        Message.of(
            "Unknown {0} \"{1}\". Use one of: {2}.", what, Text.excerpt(given, 60), choices));
  }
}
