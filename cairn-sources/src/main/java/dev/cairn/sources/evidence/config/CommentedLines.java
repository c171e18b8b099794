package dev.cairn.sources.evidence.config;

import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parts each line of a file into its code and its comment. Lines count from 0. */
public final class CommentedLines {
  /** A string is matched to be passed over. */
  private static final String STRING = "(?<!\\w)(?:\"(?:\\\\.|[^\"\\\\\\n])*+\"?|'[^'\\n]*+'?)|";

  private static final Pattern HASH =
      Pattern.compile("(?d)" + STRING + "((?<![^\\s,\"'\\]}])#.*+)");
  private static final Pattern SLASHES =
      Pattern.compile("(?d)" + STRING + "((?<!:)//.*+|/\\*(?s:.*?)(?:\\*/|\\z))");
  private static final Pattern XML = Pattern.compile("(<!--(?s:.*?)(?:-->|\\z))");
  private static final Pattern MARKS =
      Pattern.compile("^(?:#++|//++|/?\\*++/?|<!--|~)|(?:\\*/|-->)$|^[-=]{3,}+$");

  /** Code that is switched off, a word to a tool, or a licence. */
  private static final Pattern NO_PROSE =
      Pattern.compile(
          "^(?:</?[a-zA-Z]|[{}\\[\\]]|- [\\w-]++:|[\\w.-]++ ?(?:[=<>~]=\\S++$|= ?[\"'{\\[])|\\w++[ (][\"']\\S++(?: [\"']\\S++)?$"
              + "|[\"']\\S++$|indirect$|via\\b|renovate:|suppress |noinspection |eslint-|prettier-|@ts-|@type)"
              + "|SPDX-|Copyright|under the License");

  private static final Set<String> COMMON_WORDS =
      PlainWords.set(
          "and com crate dependencies dependency for github ignore name not org path the use version");

  /** In lines. A block is read again for each line of the run below it. */
  private static final int LONGEST_BLOCK = 40;

  private final String[] code;
  private final String[] comments;
  private final int[] starts;

  /** For each line, the nearest at or above it that has a comment or a gap above itself. */
  private final int[] heads;

  CommentedLines(String path, String text) {
    String[] lines = text.split("\n", -1);
    starts = new int[lines.length];
    for (int i = 1; i < lines.length; i++) {
      starts[i] = starts[i - 1] + lines[i - 1].length() + 1;
    }
    comments = new String[lines.length];
    Arrays.fill(comments, "");
    char[] rest = text.toCharArray();
    for (Matcher found = syntaxOf(path, text).matcher(text); found.find(); ) {
      if (found.group(1) != null) {
        int line = lineAt(found.start());
        int at = found.start();
        // A comment that starts beside code belongs to that line, however far it runs.
        boolean ownsLines =
            found.group().contains("\n") && text.substring(starts[line], at).isBlank();

        for (String part : found.group().split("\n", -1)) {
          comments[line] += MARKS.matcher(part.strip()).replaceAll("") + " ";
          line += ownsLines ? 1 : 0;
          Arrays.fill(rest, at, at + part.length(), ' ');
          at += part.length() + 1;
        }
      }
    }
    code = new String(rest).split("\n", -1);
    heads = new int[lines.length];
    for (int i = 1; i < lines.length; i++) {
      heads[i] = code[i - 1].isBlank() ? i : heads[i - 1];
    }
  }

  private static Pattern syntaxOf(String path, String text) {
    if (text.stripLeading().startsWith("<")) {
      return XML;
    }
    return path.matches(".*(?:\\.(?:json[5c]?|[cm]?[jt]s|gradle|kts?|mod)|rc)") ? SLASHES : HASH;
  }

  public int lineCount() {
    return code.length;
  }

  public int lineAt(int offset) {
    int index = Arrays.binarySearch(starts, offset);
    return index >= 0 ? index : Math.max(0, -index - 2);
  }

  public String code(int line) {
    return code[line].strip();
  }

  public boolean isComment(int line) {
    return line >= 0 && line < code.length && !comments[line].isEmpty() && code[line].isBlank();
  }

  /** The block that ends above a line. What stands over disabled code speaks of that code. */
  public String above(int line) {
    return Text.oneLine(
        String.join(" ", Arrays.copyOfRange(comments, startOfBlockAbove(line), line)));
  }

  public int startOfBlockAbove(int line) {
    int start = line;
    while (line - start < LONGEST_BLOCK && isComment(start - 1) && isProse(start - 1)) {
      start--;
    }
    return start;
  }

  public String beside(int line) {
    return isProse(line) ? Text.oneLine(comments[line]) : "";
  }

  private boolean isProse(int line) {
    return !NO_PROSE.matcher(comments[line].strip()).find();
  }

  /** The first of a run of lines that no gap or comment parts. */
  public int headOf(int line) {
    return heads[line];
  }

  /**
   * The comment on an item of a list: its own, or the one over its run. One that names the run's
   * first item holds only for the others that it names too.
   */
  String onItem(int line, int listLine) {
    int head = headOf(line);
    if (!beside(line).isEmpty() || head == line) {
      return beside(line).isEmpty() ? above(line) : beside(line);
    }
    String heading = above(head);
    boolean isSibling = head > listLine && indent(head) == indent(line) && code(head).length() > 1;
    boolean covers = !names(heading, code[head]) || names(heading, code[line]);
    return head == listLine || (isSibling && covers) ? heading : "";
  }

  private int indent(int line) {
    return code[line].length() - code[line].stripLeading().length();
  }

  /** Whether a comment has a telling word of a name or of a line of code. */
  private static boolean names(String comment, String code) {
    List<String> words = new ArrayList<>(PlainWords.of(code.toLowerCase(Locale.ROOT)));
    words.retainAll(PlainWords.of(comment.toLowerCase(Locale.ROOT)));
    return words.stream().anyMatch(word -> word.length() > 2 && !COMMON_WORDS.contains(word));
  }
}
