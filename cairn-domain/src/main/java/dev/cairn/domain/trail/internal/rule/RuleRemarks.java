package dev.cairn.domain.trail.internal.rule;

import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trail.internal.Kept;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What is said of standing rules. The user's words follow a bullet, in quotes. */
public final class RuleRemarks {
  private static final int MOST_QUOTED = 2;

  private RuleRemarks() {}

  /**
   * The lines for one prompt; mostly none.
   *
   * @param stated the rule that the prompt states, or empty
   * @param earlier the rules that it bears on
   * @param tell notes that the session is told something, and says whether that is news
   */
  public static String onPrompt(
      String stated, List<StatedRule> earlier, Predicate<String> tell, Language language) {
    boolean nudges = !stated.isEmpty() && tell.test(key(stated));
    List<String> lines = new ArrayList<>();
    for (StatedRule rule : earlier) {
      if (lines.size() < MOST_QUOTED && tell.test(key(rule.quote()))) {
        lines.add("- " + language.say(quoted(rule)));
      }
    }
    if (!lines.isEmpty()) {
      lines.add(
          0,
          language.say(
              Message.of(
                  "Cairn: the user said this earlier, and nobody recorded it. If the request goes against it, ask before you change anything.")));
    }
    Message nudge =
        Message.of(
            "Cairn: if the user just stated a rule that outlasts this task, record it now with its reason (cairn_signal, or `cairn signal`), and go on.");
    return String.join("\n", nudges ? Lists.concat(lines, List.of(language.say(nudge))) : lines);
  }

  /** For a reply that has no other place for what is no entry. */
  public static List<Message> warnings(List<StatedRule> earlier) {
    return Lists.map(
        Lists.first(earlier, MOST_QUOTED),
        rule ->
            Message.of("The user said this earlier, and nobody recorded it: {0}", quoted(rule)));
  }

  private static Message quoted(StatedRule rule) {
    LocalDate day = LocalDate.ofInstant(rule.saidAt(), ZoneOffset.UTC);
    return Message.verbatim(
        "\"" + Text.oneLine(rule.quote()).replace('"', '\'') + "\" (" + day + ")");
  }

  private static String key(String quote) {
    return "stated " + Kept.digest(quote);
  }
}
