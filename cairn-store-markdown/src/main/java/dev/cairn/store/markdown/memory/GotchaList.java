package dev.cairn.store.markdown.memory;

import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.format.internal.RecordCodecs;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.store.markdown.text.Escapes;
import dev.cairn.store.markdown.text.Metadata;
import dev.cairn.store.markdown.text.Outline;
import dev.cairn.store.markdown.text.SavedText;
import java.util.ArrayList;
import java.util.List;

/** {@code GOTCHAS.md}: a bullet for each gotcha, with any prose around them. */
final class GotchaList implements Layout<Entry> {
  /** A bullet and the deeper lines that continue it. */
  private record Bullet(int from, int to, String source) implements Slot<Entry> {
    @Override
    public Entry read() {
      return parts().shown().entry(Metadata.fieldsIn(source));
    }

    @Override
    public List<String> rewritten(Entry entry) {
      String marker = source.substring(0, Outline.bulletText(source));
      return List.of(marker + " " + text(entry, isChinese(source), Metadata.othersIn(source)));
    }

    /** A deeper bullet with a label is a part of this one. */
    GotchaParts parts() {
      StringBuilder text = new StringBuilder();
      for (String line : source.split("\n", -1)) {
        String piece = Metadata.visible(line.substring(Math.max(0, Outline.bulletText(line))));
        boolean afterArrow = text.toString().endsWith("→") || text.toString().endsWith("->");
        String joint = GotchaParts.isLabelled(piece) && !afterArrow ? " → " : " ";
        text.append(text.isEmpty() ? "" : joint).append(piece);
      }
      return GotchaParts.parse(text.toString());
    }

    boolean isPlaceholder() {
      if (Metadata.isIn(source)) {
        return false;
      }
      String text = Metadata.visible(source.substring(Outline.bulletText(source)));
      return Marks.read(Escapes.BULLET_PART, text).isEmpty() || parts().isLegend();
    }
  }

  @Override
  public RecordCodec<Entry> codec() {
    return RecordCodecs.ENTRY;
  }

  @Override
  public List<Slot<Entry>> slots(Outline outline) {
    List<Slot<Entry>> slots = new ArrayList<>();
    for (int i = 0; i < outline.size(); i++) {
      String line = outline.line(i);
      if (Outline.bulletText(line) >= 0) {
        int end = outline.endOfBullet(i);
        Bullet bullet = new Bullet(i, end, outline.join(i, end));
        if (!bullet.isPlaceholder()) {
          slots.add(bullet);
        }
        i = end - 1;
      } else if (Metadata.isIn(line)) {
        slots.add(
            new BadSlot<>(
                i,
                line,
                Message.of("A gotcha is one line that starts with \"- \". Join it up again.")));
      }
    }
    return slots;
  }

  @Override
  public List<Damage> slips(String file, Outline outline) {
    List<Damage> slips = new ArrayList<>();
    for (int i = 0; i < outline.size(); i++) {
      String line = Metadata.visible(outline.line(i));
      if (Outline.bulletText(outline.line(i)) >= 0) {
        i = outline.endOfBullet(i) - 1;
      } else if (!line.startsWith("#")
          && !line.startsWith(">")
          && !Metadata.isIn(outline.line(i))
          && GotchaParts.parse(line).isWhole()) {
        slips.add(
            new Damage(
                file,
                i + 1,
                Message.of("It is not read. Start the line with \"- \" if it is a gotcha.")));
      }
    }
    return slips;
  }

  @Override
  public void append(SavedText text, List<Entry> entries) {
    boolean chinese =
        text.lines().stream().anyMatch(line -> line.startsWith("#") && isChinese(line));
    List<String> bullets = entries.stream().map(entry -> "- " + text(entry, chinese, "")).toList();
    Outline outline = new Outline(text.lines());
    List<Slot<Entry>> slots = slots(outline);
    if (slots.isEmpty()) {
      text.addBlock(bullets);
    } else {
      text.insert(outline.endOfIndented(slots.get(slots.size() - 1).to()), bullets);
    }
  }

  private static String text(Entry entry, boolean amongChinese, String otherComments) {
    GotchaParts parts = GotchaParts.of(entry);
    return parts.text(amongChinese || isChinese(entry.subject()))
        + " "
        + otherComments
        + Metadata.of(parts.shown().comment(entry));
  }

  private static boolean isChinese(String text) {
    return text.codePoints().anyMatch(Character::isIdeographic);
  }
}
