package dev.cairn.domain.history.internal.content;

import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One file's text before and after a commit. A file that is absent has the empty text. */
public record FileDiff(String path, String before, String after) {
  private static final Pattern COMMENT =
      Pattern.compile("(?:^(?:/\\*+|\\*(?!/)|<!--|--)|(?:^|\\s)(?://+|#+(?= )|<!--))\\s*+(.*)");
  private static final Pattern COMMENT_END = Pattern.compile("\\*/$|-->$");
  private static final int LONGEST_LINE = 1_000;

  /** Empty if either version is binary, huge or not in the clone. */
  public static Optional<FileDiff> of(FileChange change, Timeline timeline) {
    return text(change.before(), timeline)
        .flatMap(
            before ->
                text(change.after(), timeline)
                    .map(after -> new FileDiff(change.path(), before, after)));
  }

  public static Optional<String> text(String blob, Timeline timeline) {
    return blob.isEmpty() ? Optional.of("") : timeline.text(blob);
  }

  /** Without their indentation, and without the overlong ones that only a tool writes. */
  public static Stream<String> lines(String text) {
    return text.lines().map(String::strip).filter(line -> line.length() <= LONGEST_LINE);
  }

  public FileDiff reversed() {
    return new FileDiff(path, /* before= */ after, /* after= */ before);
  }

  /** Without the lines at the start and the end that both versions have, which are mostly most. */
  public FileDiff narrowed() {
    int shortest = Math.min(before.length(), after.length());
    int differs = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    int head = before.lastIndexOf('\n', (differs < 0 ? shortest : differs) - 1) + 1;
    int tail = 0;
    for (int back = 1;
        back <= shortest - head
            && before.charAt(before.length() - back) == after.charAt(after.length() - back);
        back++) {
      tail = before.charAt(before.length() - back) == '\n' ? back : tail;
    }
    return new FileDiff(
        path,
        before.substring(head, before.length() - tail),
        after.substring(head, after.length() - tail));
  }

  /** The lines that are nowhere in the earlier text. */
  public List<String> added() {
    return only(after, before);
  }

  public List<String> removed() {
    return only(before, after);
  }

  /** Each run of new comment lines that are {@code wanted} as one text, without secrets. */
  public List<String> addedComments(Predicate<String> wanted) {
    Set<String> added = added().stream().filter(wanted).collect(Collectors.toSet());
    StringBuilder runs = new StringBuilder();
    for (String line : lines(after).toList()) {
      Matcher comment = added.contains(line) ? COMMENT.matcher(line) : null;
      runs.append(
          comment != null && comment.find()
              ? COMMENT_END.matcher(comment.group(1)).replaceFirst("") + " "
              : "\n");
    }
    return runs.toString()
        .lines()
        .filter(run -> !run.isBlank())
        .map(run -> Text.oneLine(Secrets.redact(run).text()))
        .toList();
  }

  private static List<String> only(String text, String other) {
    Set<String> shared = lines(other).collect(Collectors.toSet());
    return lines(text)
        .filter(line -> !line.isEmpty() && !shared.contains(line))
        .distinct()
        .toList();
  }
}
