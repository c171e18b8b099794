package dev.cairn.store.markdown.handoff;

import dev.cairn.domain.handoff.LogLine;
import dev.cairn.domain.store.Damage;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.Encoding;
import dev.cairn.files.FileFaults;
import dev.cairn.files.SafePaths;
import dev.cairn.store.markdown.text.Outline;
import dev.cairn.store.markdown.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** {@code LOG.md}. Its newest lines are at the top, so only its head is ever decoded. */
public record LogFile(Path file) {
  public static final String NAME = "LOG.md";
  private static final int FIRST_READ = 16 << 10;
  private static final int GROWTH = 8;

  /** The whole lines within the file's first bytes. */
  private record Head(SavedText text, int length, boolean isAll) {}

  record Reading(List<LogLine> lines, Optional<Damage> damage) {}

  /** The latest lines, and any fault in as much of the file as had to be read for them. */
  Reading latest(int limit) {
    List<LogLine> lines = List.of();
    try {
      for (int size = FIRST_READ; ; size *= GROWTH) {
        Head head = head(size);
        Outline outline = new Outline(head.text().lines());
        // One more than is wanted shows that the last one is not continued beyond the head.
        lines = LogFormat.read(outline, Math.max(limit, limit + 1));
        if (head.isAll() || lines.size() > limit) {
          return new Reading(
              lines.subList(0, Math.min(limit, lines.size())), outline.conflictIn(file));
        }
      }
    } catch (IOException e) {
      return new Reading(lines, Optional.of(FileFaults.unreadable(file, e)));
    }
  }

  /** The caller holds the lock. */
  void add(LogLine line) throws IOException {
    Head head = head(FIRST_READ);
    for (int size = FIRST_READ; !head.isAll() && !reachesTop(head); ) {
      size *= GROWTH;
      head = head(size);
    }
    if (!head.isAll() && !tellsEncoding(head, line) && Files.size(file) <= SavedText.MAX_BYTES) {
      head = head(Integer.MAX_VALUE);
    }
    Optional<Damage> conflict = new Outline(head.text().lines()).conflictIn(file);
    if (conflict.isPresent()) {
      throw FileFaults.notOverwritten(conflict.get());
    }
    LogFormat.add(head.text(), line);
    AtomicFiles.replaceStart(file, head.length(), head.text().bytes());
  }

  /** Whether the head is enough to write this line in an encoding that the rest is in too. */
  private static boolean tellsEncoding(Head head, LogLine line) {
    Encoding encoding = head.text().encoding();
    CharsetEncoder ascii = StandardCharsets.US_ASCII.newEncoder();
    return !encoding.isCodePage()
        && (encoding != Encoding.UTF_8
            || ascii.canEncode(line.text())
            || !ascii.canEncode(head.text().text()));
  }

  private static boolean reachesTop(Head head) {
    return LogFormat.top(new Outline(head.text().lines())) + 2 < head.text().lines().size();
  }

  private Head head(int size) throws IOException {
    if (size > SavedText.MAX_BYTES
        || Files.notExists(file, LinkOption.NOFOLLOW_LINKS)
        || SafePaths.requireRegularFile(file) < size) {
      byte[] all = SavedText.bytesOf(file);
      return new Head(SavedText.decode(file, all), all.length, true);
    }
    try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
      byte[] bytes = in.readNBytes(size);
      int length = wholeLines(bytes);
      SavedText text = SavedText.decode(file, Arrays.copyOf(bytes, length));
      return new Head(text, length, false);
    }
  }

  private static int wholeLines(byte[] bytes) {
    Encoding encoding = Encoding.announcedBy(bytes);
    for (String ending : List.of("\n", "\r")) {
      byte[] mark = ending.getBytes(encoding.charset());
      for (int end = bytes.length - bytes.length % mark.length; end > 0; end -= mark.length) {
        if (Arrays.equals(bytes, end - mark.length, end, mark, 0, mark.length)) {
          return end;
        }
      }
    }
    return 0;
  }
}
