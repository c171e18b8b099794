package dev.cairn.store.markdown.handoff;

import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.text.Tree;
import dev.cairn.files.FileFaults;
import dev.cairn.files.MalformedText;
import dev.cairn.store.markdown.text.Escapes;
import dev.cairn.store.markdown.text.Metadata;
import dev.cairn.store.markdown.text.Outline;
import dev.cairn.store.markdown.text.SavedText;
import dev.cairn.store.markdown.text.TemplateMark;
import dev.cairn.store.markdown.text.TypedDates;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A note is its text under one comment, which says when and where it was written. The comment holds
 * a digest of the text, and so does not speak for a text that has been edited since.
 */
final class NoteFormat {
  private static final List<String> DATE_LABELS = List.of("最后更新", "last updated");
  private static final int DATED_WITHIN_LINES = 5;

  private NoteFormat() {}

  static String write(Note note) {
    String text = note.text().replace("\r\n", "\n").replace('\r', '\n');
    Tree fields =
        new Tree()
            .put("written_at", note.writtenAt().toEpochMilli())
            .putIfAny("commit", note.commit())
            .putIfAny("branch", note.branch())
            .put("digest", TemplateMark.digest(text));
    return Metadata.of(fields.toMap()) + "\n" + text + "\n";
  }

  /**
   * Empty for a blank file or an untouched template.
   *
   * @throws Unreadable if it has conflict markers that Cairn did not write
   */
  static Optional<Note> read(SavedText saved, Instant modified) {
    if (TemplateMark.isUntouched(saved)) {
      return Optional.empty();
    }
    List<String> lines = new ArrayList<>(saved.lines());
    Map<String, ?> fields = removeComment(lines);
    String text = String.join("\n", lines);
    if (TemplateMark.digest(text).equals(fields.get("digest"))
        && fields.get("written_at") instanceof Number millis) {
      Instant written = Instant.ofEpochMilli(millis.longValue());
      return Optional.of(
          new Note(text, written, string(fields, "commit"), string(fields, "branch")));
    }
    int conflict = new Outline(saved.lines()).conflictLine();
    if (conflict > 0) {
      throw new MalformedText(conflict, FileFaults.CONFLICT);
    }
    Instant written = fields.isEmpty() ? statedTime(lines, modified) : modified;
    return text.isBlank() ? Optional.empty() : Optional.of(new Note(text, written, "", ""));
  }

  private static Map<String, ?> removeComment(List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (TemplateMark.isMark(line) || (Metadata.isIn(line) && Metadata.visible(line).isEmpty())) {
        lines.remove(i);
        try {
          return Metadata.fieldsIn(line);
        } catch (MalformedText e) {
          return Map.of(); // The text is whole, and the file's own time will do.
        }
      }
    }
    return Map.of();
  }

  /** Copying a file changes its time, so the date that a foreign note states is believed. */
  private static Instant statedTime(List<String> lines, Instant modified) {
    for (String line : lines.subList(0, Math.min(DATED_WITHIN_LINES, lines.size()))) {
      String plain = line.toLowerCase(Locale.ROOT).replace('：', ':').replace("*", "");
      for (String label : DATE_LABELS) {
        int at = plain.indexOf(label + ":");
        String stated = at < 0 ? "" : Escapes.trim(plain.substring(at + label.length() + 1));
        Optional<LocalDate> date = TypedDates.date(stated);
        if (date.isPresent() && !date.get().equals(LocalDate.ofInstant(modified, ZoneOffset.UTC))) {
          // Noon in UTC is on the same day in nearly every time zone.
          return date.get().atTime(LocalTime.NOON).toInstant(ZoneOffset.UTC);
        }
      }
    }
    return modified;
  }

  private static String string(Map<String, ?> fields, String key) {
    return fields.get(key) instanceof String text ? text : "";
  }
}
