package dev.cairn.domain.gotcha.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.shell.internal.ShellLine;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.Set;

/** Finds the gotchas whose symptom is the error that a tool has printed. */
public final class FailureGotchas {
  /** Programs whose output is a file's text, which may well describe an error. */
  private static final Set<String> READERS =
      PlainWords.set("awk cairn cat cd echo find git grep head jq less ls nl rg sed sort tail wc");

  private FailureGotchas() {}

  /** {@code command} is the shell line that failed, or empty for another tool. */
  public static List<Entry> behind(String command, String output, List<Entry> entries) {
    List<Entry> gotchas = Lists.filter(entries, Entry::isGotcha);
    if (gotchas.isEmpty()) {
      return gotchas;
    }
    ErrorOutput error = new ErrorOutput(output);
    List<String> commandWords = PlainWords.of(Text.excerpt(command, 2000));
    return Lists.filter(
        gotchas,
        gotcha ->
            Lists.any(PlainWords.of(gotcha.subject()), error::has)
                && Symptom.of(gotcha.subject()).isShownBy(error, commandWords));
  }

  /** Whether the line only shows what is there, so that an error in its output is not its own. */
  public static boolean onlyReads(String command) {
    return !Lists.any(ShellLine.commandsOf(command), it -> !READERS.contains(it.program()));
  }
}
