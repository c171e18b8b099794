package dev.cairn.store.markdown.text;

import dev.cairn.domain.store.Damage;
import dev.cairn.files.FileFaults;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells the lines that may hold records from code blocks, comments and merge conflicts. */
public final class Outline {
  private static final String BULLETS = "-*+•·";

  private final List<String> lines = new ArrayList<>();
  private final BitSet hidden = new BitSet();
  private int conflict = -1;

  public Outline(List<String> saved) {
    for (String line : saved) {
      lines.add(withoutUnseen(line));
    }
    Set<String> neverClosed = new HashSet<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.startsWith("<<<<<<<") || line.startsWith(">>>>>>>")) {
        conflict = conflict < 0 ? i : conflict;
      }
      String closer = closerOf(line.stripLeading());
      if (!closer.isEmpty() && !neverClosed.contains(closer)) {
        int last = indexOf(closer, i + 1);
        if (last < 0) {
          neverClosed.add(closer);
        } else {
          hidden.set(i, last + 1);
          i = last;
        }
      }
    }
  }

  public int size() {
    return lines.size();
  }

  /** The line, or nothing if it is hidden. A block that is never closed hides nothing. */
  public String line(int index) {
    return hidden.get(index) ? "" : lines.get(index);
  }

  /** The lines from {@code from} up to {@code to}, hidden or not, as one text. */
  public String join(int from, int to) {
    return to == from + 1 ? lines.get(from) : String.join("\n", lines.subList(from, to));
  }

  /** The first conflict marker, as damage to {@code file}. */
  public Optional<Damage> conflictIn(Path file) {
    return conflict < 0
        ? Optional.empty()
        : Optional.of(new Damage(file.toString(), conflict + 1, FileFaults.CONFLICT));
  }

  /** The line of the first conflict marker, counted from 1; 0 if there is none. */
  public int conflictLine() {
    return conflict + 1;
  }

  /** The index after the bullet at {@code index} and the deeper lines that continue it. */
  public int endOfBullet(int index) {
    int depth = indent(line(index));
    int end = index + 1;
    while (end < size()
        && indent(line(end)) > depth + 1
        && !line(end).isBlank()
        && !Metadata.isIn(line(end))) {
      end++;
    }
    return end;
  }

  /** The first index from {@code from} on whose line would not continue a new bullet above it. */
  public int endOfIndented(int from) {
    int end = from;
    while (end < size() && indent(line(end)) > 1 && !line(end).isBlank()) {
      end++;
    }
    return end;
  }

  /** Where the text of a list item starts, or -1 if the line is none. */
  public static int bulletText(String line) {
    int start = 0;
    while (start < line.length() && Escapes.isSpace(line.charAt(start))) {
      start++;
    }
    int mark = start;
    while (mark < line.length() && mark < start + 3 && Character.isDigit(line.charAt(mark))) {
      mark++;
    }
    if (mark + 1 >= line.length()
        || (mark > start ? ".)、" : BULLETS).indexOf(line.charAt(mark)) < 0) {
      return -1;
    }
    char next = line.charAt(mark + 1);
    boolean spaced =
        Escapes.isSpace(next) || (Character.isIdeographic(next) && line.charAt(mark) != '*');
    return spaced && !isRule(line) ? mark + 1 : -1;
  }

  /** Whether the line is only dashes and the like: a break, or what follows a table's header. */
  public static boolean isRule(String line) {
    for (int i = 0; i < line.length(); i++) {
      if ("-*_—:：|｜".indexOf(line.charAt(i)) < 0 && !Escapes.isSpace(line.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Pasted text brings colour codes along, and joined files a byte order mark, before a bullet. */
  private static String withoutUnseen(String line) {
    String seen = line.startsWith("\uFEFF") || line.startsWith("\u200B") ? line.substring(1) : line;
    return seen.indexOf('\u001b') < 0 ? seen : seen.replaceAll("\\e\\[[0-9;]*[mK]", "");
  }

  private static int indent(String line) {
    int width = 0;
    for (int i = 0; i < line.length() && Escapes.isSpace(line.charAt(i)); i++) {
      width += line.charAt(i) == ' ' ? 1 : 4;
    }
    return width;
  }

  /** What ends the block that this line opens, or nothing. */
  private static String closerOf(String line) {
    if (line.startsWith("<<<<<<<")) {
      return ">>>>>>>";
    } else if (line.startsWith("<!--")) {
      return line.contains("-->") ? "" : "-->";
    }
    boolean fence =
        line.startsWith("```")
            && line.lastIndexOf('`') == line.lastIndexOf("```") + 2
            && line.indexOf("```", 4) < 0;
    return fence || line.startsWith("~~~") ? line.substring(0, 3) : "";
  }

  /** A record's own comment does not close one that a person left open. */
  private int indexOf(String closer, int from) {
    for (int i = from; i < lines.size(); i++) {
      String line = lines.get(i);
      boolean closes =
          closer.equals("-->")
              ? Metadata.visible(line).contains(closer)
              : line.stripLeading().startsWith(closer);
      if (closes) {
        return i;
      }
    }
    return -1;
  }
}
