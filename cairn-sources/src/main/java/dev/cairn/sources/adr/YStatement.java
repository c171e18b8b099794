package dev.cairn.sources.adr;

import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A decision in one sentence: "In the context of U, facing C, we decided for O and neglected A, to
 * achieve Q, accepting D."
 */
record YStatement(String choice, List<String> neglected, String reason) {

  private static final Pattern FORM =
      Pattern.compile(
          "(?i)\\bin the context of\\b.{1,600}?\\bwe (?:have )?(?:decided|chose|opted)(?: (?:for|on|to))?:? "
              + "(?<rest>.*)");
  private static final Pattern AIM = Pattern.compile("(?i)[,;]? (?=(?:in order )?to achieve\\b)");
  private static final Pattern NEGLECTED =
      Pattern.compile(
          "(?i)[,;]? (?:and )?(?:(?:we )?(?:neglect|reject|discard)(?:ed|ing)|against|instead of|and not):? ");
  private static final Pattern DOWNSIDE = Pattern.compile("(?i)[,;]? accepting\\b");
  private static final Pattern LIST =
      Pattern.compile("[,;] (?:and |or )?(?![^(]{0,200}\\))| (?:and|or) (?=\\p{Lu})");

  /** The sentence may be spread over several lines or points. */
  static Optional<YStatement> in(List<Block> blocks) {
    String text = blocks.stream().limit(20).map(Block::text).collect(Collectors.joining(" "));
    Matcher form = FORM.matcher(Text.excerpt(text, 4000));
    if (!form.find()) {
      return Optional.empty();
    }
    String sentence = Excerpts.sentences(form.group("rest")).stream().findFirst().orElse("");
    String[] parts = AIM.split(DOWNSIDE.split(sentence, 2)[0], 2);
    String[] options = NEGLECTED.split(parts[0], 2);
    String aim = parts.length < 2 ? "" : parts[1];
    List<String> neglected =
        options.length < 2
            ? List.of()
            : LIST.splitAsStream(options[1]).map(Excerpts::name).toList();
    return Optional.of(new YStatement(Excerpts.name(options[0]), neglected, Excerpts.name(aim)));
  }
}
