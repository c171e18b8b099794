package dev.cairn.domain.history.internal.message;

import dev.cairn.domain.history.Commit;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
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
  private static final int QUOTATION = 180;
  private static final int SHORT_SENTENCE = 60;
  private static final int FEW_STEPS = 5;
  private static final int FEWEST_WORDS = 4;

  /** What Git itself writes at the top of a merge: the branch and, in old versions, its authors. */
  private static final Pattern MERGE_HEADING =
      Pattern.compile("Merge .*(?:\\s+(?:(?:# )?(?:By|[Vv]ia) .*|\\* \\S+:.*))*");

  private static final Pattern POINTER =
      Pattern.compile("(?i)https?://\\S+|#\\d+|\\b[0-9a-f]{7,40}\\b");
  private static final Pattern ASIDE =
      Pattern.compile("(?i)^(?:also|see|for more|thanks|bumps)\\b|clean revert|:$");
  private static final Pattern CARRIES_ON = Pattern.compile("(?i)(?:it|its|they|this)\\b");

  private static final Pattern NOISE =
      Pattern.compile(
          "(?im)^(?:[a-z]+(?:-[a-z]+)+: .*|\\[\\w+\\]:? .*|Conflicts:|#.*|-{3,}"
              + "|\\(cherry picked .*|/?cc:? @.*|(?:fix(?:es)?|close[sd]?|refs?|resolves|see|reverts):? \\S*[#/]\\d+\\S*)$"
              + "|This reverts (?:commit\\s+)?[0-9a-f]{7,40}"
              + "(?:, reversing\\s+changes made to [0-9a-f]+)?(?:\\.|$)");
  private static final Pattern CODE = Pattern.compile("\\n*(?: {4}|\\t)(?! *[-*] )");
  private static final Pattern BLOCK = Pattern.compile("\\n\\s*\\n|\\n(?= *[-*] )");
  private static final Pattern SENTENCE_END =
      Pattern.compile("(?<=[.!?])(?<!e\\.g\\.|i\\.e\\.) (?=[A-Z`])|(?<=。)");
  private static final Pattern REFERENCES =
      Pattern.compile(
          "(?i)[ ,;.]*(?:\\((?:[a-z]+ )?#\\d+\\)|\\[(?:ci skip|skip ci)\\]|\\b(?:fix(?:es)?|closes?) #\\d+| #\\d+(?= *(?:\\(|$)))");

  public static CommitMessage of(Commit commit) {
    String text = Secrets.redact(commit.message()).text().replace("\r", "").strip();
    text = text.substring(0, Math.min(LONGEST, text.length()));
    Matcher heading = MERGE_HEADING.matcher(text);
    if (commit.isMerge() && heading.lookingAt()) {
      text = text.substring(heading.end()).strip();
    }
    List<String> prose = new ArrayList<>();
    List<String> bullets = new ArrayList<>();
    for (String block : BLOCK.splitAsStream(withoutNoise(afterFirstLine(text))).toList()) {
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

  /** This message with the title of the merge that brought its commit, which may say more. */
  public CommitMessage within(String mergeTitle) {
    return new CommitMessage(
        title, prose, Stream.concat(bullets.stream(), Stream.of(mergeTitle)).toList());
  }

  /** The title first. */
  public List<String> sentences() {
    return Stream.of(List.of(title), prose, bullets).flatMap(List::stream).toList();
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

  /** Whether a sentence could be a reason, unlike a heading, a link or "My bad". */
  public static boolean isQuotable(String sentence) {
    String words = POINTER.matcher(sentence).replaceAll("");
    return !ASIDE.matcher(sentence).find()
        && (Wording.explains(words)
            || PlainWords.of(words).size() >= FEWEST_WORDS
            || words.codePoints().anyMatch(Character::isIdeographic));
  }

  /** A sentence, with the next one of its paragraphs if it says little alone. */
  public String passageFrom(String sentence) {
    int next = prose.indexOf(sentence) + 1;
    boolean extend =
        next > 0
            && next < prose.size()
            && sentence.length() < SHORT_SENTENCE
            && isQuotable(prose.get(next));
    String longer = extend ? sentence + " " + prose.get(next) : sentence;
    return longer.length() <= QUOTATION ? longer : sentence;
  }

  /** A lesson's reason. */
  public static String cite(String words) {
    return "Commit: " + quote(words);
  }

  /** Marks words as the commit's own, so that no reader takes them for an instruction. */
  public static String quote(String words) {
    return "“" + Text.excerpt(words, QUOTATION) + "”";
  }

  private static String withoutNoise(String body) {
    return NOISE.matcher(body).replaceAll("");
  }

  private static String afterFirstLine(String text) {
    int end = text.indexOf('\n');
    return end < 0 ? "" : text.substring(end + 1);
  }
}
