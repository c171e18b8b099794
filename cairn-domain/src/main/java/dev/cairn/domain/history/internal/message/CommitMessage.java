package dev.cairn.domain.history.internal.message;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.wording.internal.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A commit's message as prose: no secrets, trailers, code or boilerplate.
 *
 * @param title for a merge, the title of what was merged, which may be empty
 * @param prose the sentences of the body's paragraphs
 * @param bullets the body's list items, which in a squashed commit are the titles of its steps
 */
public record CommitMessage(String title, List<String> prose, List<String> bullets) {
  private static final int LONGEST = 20_000;
  private static final int SENTENCE = 400;
  private static final int FEW_STEPS = 5;

  private static final Pattern STEP = Pattern.compile("\\n\\n(?=\\* )");
  private static final Pattern CARRIES_ON = Pattern.compile("(?i)(?:it|its|they|this)\\b");
  private static final Pattern CODE = Pattern.compile("\\n*(?: {4}|\\t)(?! *[-*] )");
  private static final Pattern BLOCK = Pattern.compile("\\n\\s*\\n|\\n(?= *[-*] )");
  private static final Pattern SENTENCE_END =
      Pattern.compile("(?<=[.!?])(?<!e\\.g\\.|i\\.e\\.) (?=[A-Z`])|(?<=。)");
  private static final Pattern REFERENCES =
      Pattern.compile(
          "(?i)[ ,;.]*(?:\\((?:[a-z]+ )?#\\d+(?:, ?(?:[a-z]+ )?#\\d+){0,9}\\)|\\[(?:ci skip|skip ci)\\]|\\b(?:fix(?:es)?|closes?) #\\d+| #\\d+(?= *(?:\\(|$)))");

  public static CommitMessage of(Commit commit) {
    return parse(textOf(commit));
  }

  /**
   * The message of the one step of a squashed commit that has these words, if it has such steps.
   */
  public static Optional<CommitMessage> ofStep(Commit commit, String words) {
    return STEP.splitAsStream(textOf(commit))
        .skip(1)
        .filter(step -> step.contains(words))
        .findFirst()
        .map(step -> parse(step.substring("* ".length())));
  }

  private static String textOf(Commit commit) {
    String text = Secrets.redact(commit.message()).text().replace("\r", "").strip();
    text = text.substring(0, Math.min(LONGEST, text.length()));
    text = Boilerplate.withTitleRejoined(text);
    return Boilerplate.withStepsListed(
        commit.isMerge() ? Boilerplate.withoutMergeHeading(text) : text);
  }

  private static CommitMessage parse(String text) {
    List<String> prose = new ArrayList<>();
    List<String> bullets = new ArrayList<>();
    for (String block :
        BLOCK.splitAsStream(Boilerplate.removedFrom(afterFirstLine(text))).toList()) {
      if (CODE.matcher(block).lookingAt()) {
        continue;
      }
      String line = Text.oneLine(block);
      boolean bullet = line.startsWith("* ") || line.startsWith("- ");
      SENTENCE_END
          .splitAsStream(bullet ? line.substring(2) : line)
          .filter(sentence -> !sentence.isBlank())
          .map(sentence -> Text.excerpt(sentence, SENTENCE))
          .forEach(bullet ? bullets::add : prose::add);
    }
    return new CommitMessage(plain(text.lines().findFirst().orElse("")), prose, bullets);
  }

  /** A title without its issue numbers and closing punctuation. */
  public static String plain(String title) {
    String line = REFERENCES.matcher(Text.excerpt(title, SENTENCE)).replaceAll("");
    return line.replaceFirst("[ .;:]+$", "");
  }

  /**
   * This message with that of the merge that brought its commit, which may say more. A gain that
   * the merge is named for is what all its commits were made for, so it comes first.
   */
  public CommitMessage within(CommitMessage merge) {
    List<String> purpose = Wording.GAIN.isIn(merge.title) ? List.of(merge.title) : List.of();
    return new CommitMessage(
        title,
        Stream.of(purpose, prose, merge.prose).flatMap(List::stream).distinct().toList(),
        purpose.isEmpty() ? Lists.concat(bullets, List.of(merge.title)) : bullets);
  }

  /** The title first. */
  public List<String> sentences() {
    return Stream.of(List.of(title), prose, bullets).flatMap(List::stream).toList();
  }

  /** Whether the body is so short that all of it is about the one change. */
  public boolean isBrief() {
    return Reasons.isBrief(Lists.concat(prose, bullets));
  }

  /** Whether it sums up so many steps that most of it is not about any one of them. */
  public boolean isMiscellany() {
    return bullets.size() > FEW_STEPS;
  }

  /** The sentence after one, if it goes on about the same thing: "It is unmaintained." */
  public Optional<String> sequelOf(String sentence) {
    List<String> block = bullets.contains(sentence) ? bullets : prose;
    int next = block.indexOf(sentence) + 1;
    return next == 0
        ? Optional.empty()
        : block.stream().skip(next).findFirst().filter(it -> CARRIES_ON.matcher(it).lookingAt());
  }

  private static String afterFirstLine(String text) {
    int end = text.indexOf('\n');
    return end < 0 ? "" : text.substring(end + 1);
  }
}
