package dev.cairn.store.markdown.memory;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.text.Message;
import dev.cairn.files.MalformedText;
import dev.cairn.store.markdown.text.Escapes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code symptom → Cause: … → Fix: …}, each part still escaped. */
record GotchaParts(String symptom, String cause, String fix) {
  private static final String ARROW = " → ";
  private static final int LONGEST_LABEL = 16;

  /** The labels, with the spelling that Cairn writes in English and in Chinese first. */
  private enum Label {
    SYMPTOM("Symptom 症状 problem 现象"),
    CAUSE("Cause 原因 reason why because 根因"),
    FIX("Fix 对策 solution workaround remedy 解决 解法 办法");

    private final String names;

    Label(String names) {
      this.names = names;
    }

    String before(String text, boolean chinese) {
      String[] spellings = names.split(" ", -1);
      return text.isEmpty()
          ? ""
          : ARROW + (chinese ? spellings[1] + "：" : spellings[0] + ": ") + text;
    }

    boolean isNamed(String text) {
      return (" " + names.toLowerCase(Locale.ROOT) + " ").contains(" " + Marks.name(text) + " ");
    }

    static Optional<Label> starting(String piece) {
      int colon = colonIn(piece);
      return colon < 0
          ? Optional.empty()
          : Stream.of(values())
              .filter(label -> label.isNamed(piece.substring(0, colon)))
              .findFirst();
    }
  }

  static GotchaParts of(Entry entry) {
    String symptom = Marks.write(Escapes.BULLET_PART, entry.subject());
    return new GotchaParts(
        Marks.struckUnless(
            entry.isActive(), isLabelled(symptom) ? Escapes.disguise(symptom) : symptom),
        Marks.write(Escapes.BULLET_PART, entry.reason()),
        Marks.write(Escapes.BULLET_PART, entry.instruction()));
  }

  /** Where any part has a label, only labels start parts; other arrows are text, as in a->b. */
  static GotchaParts parse(String text) {
    List<String> pieces = new ArrayList<>();
    List<String> arrows = new ArrayList<>(List.of(""));
    split(text, pieces, arrows);
    boolean labelled = pieces.stream().skip(1).anyMatch(GotchaParts::isLabelled);
    Map<Label, String> parts = new EnumMap<>(Label.class);
    Label part = Label.SYMPTOM;
    for (int i = 0; i < pieces.size(); i++) {
      String piece = pieces.get(i);
      Optional<Label> label = Label.starting(piece).filter(found -> !parts.containsKey(found));
      if (label.isPresent() && (i > 0 || label.get() == Label.SYMPTOM)) {
        part = label.get();
        piece = afterLabel(piece);
      } else if (i > 0 && !labelled && !isCode(pieces.get(i - 1), arrows.get(i), piece)) {
        part = part == Label.SYMPTOM ? Label.CAUSE : Label.FIX;
      }
      parts.put(part, parts.containsKey(part) ? parts.get(part) + arrows.get(i) + piece : piece);
    }
    return new GotchaParts(
        parts.getOrDefault(Label.SYMPTOM, ""),
        parts.getOrDefault(Label.CAUSE, ""),
        parts.getOrDefault(Label.FIX, ""));
  }

  static boolean isLabelled(String piece) {
    return Label.starting(piece).isPresent();
  }

  /** Whether it only names the parts, as a template does. */
  boolean isLegend() {
    return Label.SYMPTOM.isNamed(symptom) && Label.CAUSE.isNamed(cause);
  }

  /** Whether it has all three parts, and does not merely name them. */
  boolean isWhole() {
    return !symptom.isBlank() && !cause.isBlank() && !fix.isBlank() && !Label.CAUSE.isNamed(cause);
  }

  String text(boolean chinese) {
    return symptom + Label.CAUSE.before(cause, chinese) + Label.FIX.before(fix, chinese);
  }

  VisibleEntry shown() {
    String subject = Escapes.BULLET_PART.unescape(Marks.unstruck(symptom));
    if (subject.isEmpty()) {
      throw new MalformedText(
          Message.of("The gotcha names no symptom. Write one before the first arrow."));
    }
    return new VisibleEntry(
        EntryType.EXPERIMENT,
        Optional.empty(),
        subject,
        Marks.isStruck(symptom),
        Optional.of(Marks.read(Escapes.BULLET_PART, cause)),
        Optional.of(Marks.read(Escapes.BULLET_PART, fix)),
        Optional.empty());
  }

  private static void split(String text, List<String> pieces, List<String> arrows) {
    for (String outer : Escapes.BULLET_PART.split(text, "→")) {
      for (String piece : outer.split("->", -1)) {
        pieces.add(piece);
        arrows.add("->");
      }
      arrows.set(pieces.size(), "→");
    }
  }

  /** Whether a typed arrow touches ASCII text, as one in {@code user->name} or {@code -->} does. */
  private static boolean isCode(String before, String arrow, String after) {
    return arrow.equals("->")
        && !before.isEmpty()
        && !after.isEmpty()
        && (before.endsWith("-")
            || (isAsciiSign(before.charAt(before.length() - 1)) && isAsciiSign(after.charAt(0))));
  }

  private static boolean isAsciiSign(char c) {
    return c > ' ' && c < 0x80;
  }

  /** In {@code **Cause:** text} the emphasis ends after the colon. */
  private static String afterLabel(String piece) {
    int colon = colonIn(piece);
    String label = piece.substring(0, colon).strip();
    boolean open =
        label.startsWith("**") && !label.endsWith("**") && piece.startsWith("**", colon + 1);
    return piece.substring(colon + (open ? 3 : 1));
  }

  private static int colonIn(String piece) {
    return piece
        .substring(0, Math.min(piece.length(), LONGEST_LABEL))
        .replace('：', ':')
        .indexOf(':');
  }
}
