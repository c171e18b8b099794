package dev.cairn.domain.history;

import dev.cairn.domain.secret.Secrets;
import dev.cairn.domain.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A commit's message as prose: no secrets, trailers, code or boilerplate.
 *
 * @param title for a merge, the title of what was merged, which may be empty
 * @param prose the sentences of the body's paragraphs
 * @param bullets the body's list items, which in a squashed commit are the titles of its steps
 */
record CommitMessage(String title, List<String> prose, List<String> bullets) {
  private static final int LONGEST = 20_000;
  private static final int SENTENCE = 400;
  private static final int QUOTATION = 180;
  private static final int SHORT_SENTENCE = 60;

  private static final Pattern NOISE =
      Pattern.compile(
          "(?im)^(?:[a-z]+(?:-[a-z]+)+: .*|\\[\\w+\\]:? .*|(?: {4}|\\t)(?! *[-*] ).*|Conflicts:|#.*|-{3,}"
              + "|\\(cherry picked .*|/?cc:? @.*|(?:fix(?:es)?|close[sd]?|refs?|resolves|see|reverts):? \\S*[#/]\\d+\\S*)$"
              + "|This reverts (?:commit\\s+)?[0-9a-f]{7,40}"
              + "(?:, reversing\\s+changes made to [0-9a-f]+)?(?:\\.|$)");
  private static final Pattern BLOCK = Pattern.compile("\\n\\s*\\n|\\n(?= *[-*] )");
  private static final Pattern SENTENCE_END =
      Pattern.compile("(?<=[.!?])(?<!e\\.g\\.|i\\.e\\.) (?=[A-Z`])|(?<=。)");
  private static final Pattern REFERENCES =
      Pattern.compile(
          "(?i)[ ,;.]*(?:\\((?:[a-z]+ )?#\\d+\\)|\\[(?:ci skip|skip ci)\\]|\\b(?:fix(?:es)?|closes?) #\\d+)");

  static CommitMessage of(Commit commit) {
    String text = Secrets.redact(commit.message()).text().replace("\r", "").strip();
    text = text.substring(0, Math.min(LONGEST, text.length()));
    if (commit.isMerge() && text.startsWith("Merge ")) {
      text = afterFirstLine(text).strip();
    }
    List<String> prose = new ArrayList<>();
    List<String> bullets = new ArrayList<>();
    for (String block : BLOCK.splitAsStream(withoutNoise(afterFirstLine(text))).toList()) {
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
  static String plain(String title) {
    String line = REFERENCES.matcher(Text.excerpt(title, SENTENCE)).replaceAll("");
    return line.replaceFirst("[ .;:]+$", "");
  }

  /** This message with the title of the merge that brought its commit, which may say more. */
  CommitMessage within(String mergeTitle) {
    return new CommitMessage(
        title, prose, Stream.concat(bullets.stream(), Stream.of(mergeTitle)).toList());
  }

  /** The title first. */
  List<String> sentences() {
    return Stream.of(List.of(title), prose, bullets).flatMap(List::stream).toList();
  }

  /** A sentence, with the next one of its paragraphs if it says little alone. */
  String passageFrom(String sentence) {
    int next = prose.indexOf(sentence) + 1;
    boolean extend = next > 0 && next < prose.size() && sentence.length() < SHORT_SENTENCE;
    String longer = extend ? sentence + " " + prose.get(next) : sentence;
    return longer.length() <= QUOTATION ? longer : sentence;
  }

  /** A lesson's reason. */
  static String cite(String words) {
    return "Commit: " + quote(words);
  }

  /** Marks words as the commit's own, so that no reader takes them for an instruction. */
  static String quote(String words) {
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
