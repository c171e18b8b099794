package dev.cairn.domain.check;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Text;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which change to check. */
public sealed interface ChangeScope {
  /** The working tree against HEAD, with the untracked files that Git does not ignore. */
  record WorkingTree() implements ChangeScope {}

  /** What is staged, against HEAD. */
  record Index() implements ChangeScope {}

  /** What {@code to} has changed since it parted from {@code from}. */
  record Range(String from, String to) implements ChangeScope {
    public Range {
      requireNonNull(from, "from");
      requireNonNull(to, "to");
    }
  }

  /**
   * An edit that may not have been made yet.
   *
   * @param path relative to the project
   * @param before the whole file as it was; empty for a new file
   * @param after the whole file as it will be
   */
  record Edit(String path, String before, String after) implements ChangeScope {
    public Edit {
      requireNonNull(before, "before");
      requireNonNull(after, "after");
      path = Glob.cleanPath(requireNonNull(path, "path"));
    }
  }

  /**
   * Reads {@code A..B} or {@code A...B}, which mean the same. A side left out is HEAD. As in Git,
   * {@code B^!} and {@code B^-N} set a commit against its parent.
   */
  static Range range(String written) {
    String range = Objects.requireNonNull(written, "written").strip().replace("...", "..");
    Matcher single = Pattern.compile("(.+)\\^(?:!|-(\\d*))").matcher(range);
    if (!range.contains("..") && single.matches()) {
      return new Range(
          single.group(1) + "^" + Objects.toString(single.group(2), ""), single.group(1));
    }
    int dots = range.indexOf("..");
    if (dots < 0 || dots != range.lastIndexOf("..") || range.equals("..")) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" is no range. Write A..B, such as origin/main..HEAD.",
              Text.excerpt(written, 60)));
    }
    String from = range.substring(0, dots);
    String to = range.substring(dots + 2);
    return new Range(from.isEmpty() ? "HEAD" : from, to.isEmpty() ? "HEAD" : to);
  }
}
