package dev.cairn.domain.text;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An enum whose constants have a fixed spelling in files, JSON and commands. */
public interface Spelled {

  String name();

  default String spelling() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The constant that {@code text} names, in any letter case, with hyphens or underscores. */
  static <E extends Spelled> Optional<E> find(E[] values, String text) {
    String wanted = text.strip().replace('-', '_').replace(' ', '_');
    for (E value : values) {
      if (value.name().equalsIgnoreCase(wanted)) {
        return Optional.of(value);
      }
    }
    return Optional.empty();
  }

  /**
   * Like {@link #find}, but refuses an unknown spelling; {@code field} names what was asked for.
   */
  static <E extends Spelled> E parse(E[] values, String field, String text) {
    return find(values, text)
        .orElseThrow(() -> CairnException.refused(unknown(values, field, text)));
  }

  static Message unknown(Spelled[] values, String field, String text) {
    return Message.of(
        "Unknown {0} \"{1}\". Use one of: {2}.",
        field, Text.excerpt(text, 60), String.join(", ", spellings(values)));
  }

  static List<String> spellings(Spelled[] values) {
    return List.copyOf(Lists.map(List.of(values), Spelled::spelling));
  }
}
