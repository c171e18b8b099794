package dev.cairn.domain.trail.internal.passage;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.trail.internal.Conversation;
import dev.cairn.domain.trail.internal.Kept;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a note of a host's own memory into passages: one for each section, or several if it is long.
 */
final class MemoryNotes {
  private static final int LENGTH = 1200;
  private static final int TITLE_LENGTH = 160;
  private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A---\\R.{0,4000}?\\R---\\R");

  /** Marks a note on who the user is, which is nothing for a project to learn. */
  private static final Pattern PERSONAL = Pattern.compile("(?m)^ *type: *[\"']?user[\"']? *$");

  /** The line of an index, which only points at another note. */
  private static final Pattern POINTER = Pattern.compile("[-*] \\[[^]]*+]\\([^)]*\\.md\\).*");

  private final Instant writtenAt;
  private final Instant now;
  private final List<PrivatePassage> passages = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private String title = "";

  private MemoryNotes(Instant writtenAt, Instant now) {
    this.writtenAt = writtenAt;
    this.now = now;
  }

  static List<PrivatePassage> cut(String markdown, Instant writtenAt, Instant now) {
    MemoryNotes note = new MemoryNotes(writtenAt, now);
    // A secret may span the lines at which the note is cut.
    Matcher front = FRONT_MATTER.matcher(Secrets.without(markdown));
    if (front.find() && PERSONAL.matcher(front.group()).find()) {
      return List.of();
    }
    String body = front.replaceFirst("");
    for (String line : body.lines().map(String::strip).toList()) {
      note.read(line);
    }
    note.endPassage();
    return note.passages;
  }

  private void read(String line) {
    boolean heading = line.matches("#{1,6} .*");
    if (heading || text.length() + line.length() > LENGTH) {
      endPassage();
    }
    if (heading) {
      title = "under: " + Kept.start(line.substring(line.indexOf(' ')), TITLE_LENGTH);
    } else if (!POINTER.matcher(line).matches()) {
      text.append(line).append('\n');
    }
  }

  private void endPassage() {
    String kept = Kept.ends(text.toString(), LENGTH);
    text.setLength(0);
    if (Conversation.isSubstantial(kept)) {
      passages.add(
          new PrivatePassage(
              "n" + Kept.digest(kept),
              Passage.Source.HOST_MEMORY,
              kept,
              title,
              PrivatePassage.Promise.LESSON,
              writtenAt,
              now));
    }
  }
}
