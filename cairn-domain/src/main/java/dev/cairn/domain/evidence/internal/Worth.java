package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.wording.internal.Retreats;
import dev.cairn.domain.wording.internal.Stance;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Pattern;

/** How likely a passage is to stop a wrong proposal. */
final class Worth {
  /** A passage of less worth is not kept. */
  static final int FLOOR = 3;

  private static final int FEWEST_BYTES = 25;
  private static final Pattern LEGAL =
      Pattern.compile("(?i)copyright|licensed (?:under|to)|spdx-|without warrant");

  private static final Pattern REMOVALS = Pattern.compile("(?i)remov|deprecat|revert|移除|废弃");

  /** Where a project speaks to those who work on it, and not to those who use it. */
  private static final Pattern FOR_CONTRIBUTORS =
      Pattern.compile(
          "(?i)contribut|design|architect|principle|philosoph|rationale|hacking|develop|maintain|style|faq|compatib|goals|internals|polic|pull_request");

  private Worth() {}

  /** Adds what the wording says to the worth that the passage's reader gave it. */
  static int of(Passage passage) {
    Set<Stance> said = Stance.in(passage.text());
    int grounds = (said.contains(Stance.REASON) ? 2 : 0) + (said.contains(Stance.HARM) ? 1 : 0);
    int stand =
        said.contains(Stance.CHOICE)
            ? 5
            : said.contains(Stance.REFUSAL) ? 3 : said.contains(Stance.LIMIT) ? 1 : 0;
    int worded = stand == 0 ? 0 : stand + grounds;
    String file = passage.place().file();
    return switch (passage.source()) {
      case PIN, LINT -> 6 + 3 * passage.worth() + grounds;
      case REVERT, DEPENDENCY, COMMIT -> passage.worth() + grounds;
      case CHANGELOG -> ofChange(passage) + grounds;
      case INSTRUCTIONS -> worded == 0 ? 0 : worded + 2;
      case DOC ->
          worded == 0 || isIdle(passage)
              ? 0
              : worded + (FOR_CONTRIBUTORS.matcher(file + " " + passage.about()).find() ? 2 : 0);
      case COMMENT -> worded == 0 || isIdle(passage) ? 0 : worded;
    };
  }

  private static int ofChange(Passage line) {
    String heading = line.about().substring(line.about().lastIndexOf('>') + 1);
    if (REMOVALS.matcher(heading).find()) {
      return 5;
    }
    return Retreats.isToldBy(line.text()) ? 3 : -FLOOR;
  }

  private static boolean isIdle(Passage passage) {
    String text = passage.text();
    return text.getBytes(StandardCharsets.UTF_8).length < FEWEST_BYTES
        || LEGAL.matcher(text).find();
  }
}
