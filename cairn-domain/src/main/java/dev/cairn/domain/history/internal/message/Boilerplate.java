package dev.cairn.domain.history.internal.message;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes out of a commit message what Git, a forge or a template wrote, and code. */
final class Boilerplate {
  /** What Git itself writes at the top of a merge: the branch and, in old versions, its authors. */
  private static final Pattern MERGE_HEADING =
      Pattern.compile("Merge .*(?:\\s+(?:(?:# )?(?:By|[Vv]ia) .*|\\* \\S+:.*))*");

  private static final Pattern CUT_TITLE = Pattern.compile("\\A(.*)…(?: \\(#\\d+\\))?\\n\\n…");

  private static final String SQUASH_HEADING = "Squashed commit of the following:";
  private static final Pattern SQUASHED_STEP =
      Pattern.compile("(?m)^commit [0-9a-f]{40,64}.*\\n(?:(?:Merge|Author|Date): .*\\n)+\\s*");
  private static final Pattern INDENT = Pattern.compile("(?m)^ {4}");

  private static final Pattern BLOCKS =
      Pattern.compile(
          "(?s)```.*?(?:```|\\z)|~~~.*?(?:~~~|\\z)|<!--.*?(?:-->|\\z)|\\n--HG--.*|<details>.*"
              + "|(?m:^(?:Modifications?|Result):$).*");
  private static final Pattern LINES =
      Pattern.compile(
          "(?im)^(?:[a-z]++(?:-[a-z]++)++: .*|\\[[\\w -]+\\](?::? .*)?|Conflicts:|[#>|].*|-{3,}| *[-*] \\[[ x]\\].*"
              + "|\\(cherry picked .*|/?cc:? @.*|\\W*Generated with \\[.*|Merge (?:pull request|branch|remote-tracking) .*"
              + "|(?:author|date|bug|tested|test plan|reviewers?|subscribers|differential revision|release notes?|relnotes|changelog|pull request resolved)[:=].*"
              + "|(?:fix(?:es)?|close[sd]?|refs?|resolves|see|reverts):? \\S*[#/]\\d+\\S*)$");
  private static final Pattern REVERT_NOTE =
      Pattern.compile(
          "This reverts (?:commit\\s+)?[0-9a-f]{7,64}"
              + "(?:, reversing\\s+changes made to [0-9a-f]+)?(?:\\.|(?m:$))"
              + "|(?im:^(?:reason(?: for revert(?:ing)?)?|why|summary|motivation): *)");

  private Boilerplate() {}

  /** A forge cuts a long title, and puts the rest of it into the body. */
  static String withTitleRejoined(String message) {
    return CUT_TITLE.matcher(message).replaceFirst("$1");
  }

  static String withoutMergeHeading(String message) {
    Matcher heading = MERGE_HEADING.matcher(message);
    return heading.lookingAt() ? message.substring(heading.end()).strip() : message;
  }

  /** Git's log of squashed commits becomes a list of them, which is how forges write it. */
  static String withStepsListed(String message) {
    int heading = message.indexOf(SQUASH_HEADING);
    if (heading < 0) {
      return message;
    }
    String log = message.substring(heading + SQUASH_HEADING.length());
    String steps = SQUASHED_STEP.matcher(log).replaceAll("* ");
    return message.substring(0, heading) + INDENT.matcher(steps).replaceAll("");
  }

  static String removedFrom(String body) {
    String text = body;
    for (Pattern noise : List.of(BLOCKS, LINES, REVERT_NOTE)) {
      text = noise.matcher(text).replaceAll("");
    }
    return text;
  }
}
