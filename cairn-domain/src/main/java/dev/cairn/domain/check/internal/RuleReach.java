package dev.cairn.domain.check.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.List;

/** A {@code text:} rule looks only in its entry's files, so a mistyped path switches it off. */
public final class RuleReach {

  private RuleReach() {}

  /** Names each of the entry's paths that leaves such a rule nothing to look at. */
  public static List<Message> gaps(Entry entry, Checkout checkout) {
    if (Rule.storedIn(entry).rules().stream().noneMatch(rule -> rule.kind() == Rule.Kind.TEXT)) {
      return List.of();
    }
    return Lists.map(
        Lists.filter(entry.files(), path -> !checkout.hasMatch(path)),
        path ->
            Message.of(
                "{0} matches no file yet, and a text: rule looks only in its entry's files. If that is a typo, correct it with `cairn memory edit ID --file PATH`.",
                Text.excerpt(path, 120)));
  }
}
