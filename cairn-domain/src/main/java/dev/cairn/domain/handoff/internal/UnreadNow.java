package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.Optional;

/** Tells the writer of NOW when they replace one that they never read. */
public final class UnreadNow {
  private static final int QUOTED = 1200;

  private UnreadNow() {}

  /** What stands for one version of NOW. */
  public static String version(Optional<Note> now) {
    String text = now.map(note -> Secrets.without(note.text())).orElse("");
    return Long.toHexString(Ids.hash(Text.fold(text)));
  }

  /**
   * A writer who carries over every line has lost nothing, and so is not told.
   *
   * @param known the version that the writer read or wrote last
   */
  public static Optional<Message> warning(Optional<Note> replaced, String known, String newText) {
    if (replaced.isEmpty() || version(replaced).equals(known)) {
      return Optional.empty();
    }
    List<String> lines = HandoffSnapshot.withoutSecrets(replaced.get()).lines();
    List<String> lost = Lists.filter(lines, line -> !newText.contains(line.strip()));
    return lost.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Message.of(
                "This replaced a NOW that you have not read since it was written. If it was not yours, merge what still holds (`cairn now --previous`). It said: \"{0}\"",
                Text.excerpt(String.join(" / ", lost), QUOTED)));
  }
}
