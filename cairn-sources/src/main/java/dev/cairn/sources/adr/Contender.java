package dev.cairn.sources.adr;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An option that a record weighs.
 *
 * @param label the {@code B} of "Option B", or empty
 * @param discussion all that the record says about it
 */
record Contender(String label, String name, List<Block> discussion) {

  private static final Pattern EXPLAINED = Pattern.compile("(.{2,90}?)(?:: |：| [-–—] )(.+)");

  /** Reads "Option B: Redis", or "Redis - a store in memory". */
  static Contender named(Block block, List<Block> below) {
    OptionLabels.Labelled labelled = OptionLabels.split(block.text());
    String label = labelled.label();
    // A bare "Option B" is named by the first thing that is said of it.
    String name =
        labelled.rest().isEmpty()
            ? Excerpts.sentences(below).stream().findFirst().orElse(block.text())
            : labelled.rest();
    List<Block> discussion = new ArrayList<>(below);
    if (!block.isHeading()) {
      String first = Excerpts.sentences(name).stream().findFirst().orElse(name);
      Matcher explained = EXPLAINED.matcher(first);
      String head = explained.matches() ? explained.group(1) : first;
      String tail = Excerpts.after(head, name);
      if (!tail.isEmpty()) {
        discussion.add(0, Block.paragraph(tail));
      }
      name = head;
    }
    return new Contender(label, Excerpts.name(name), discussion);
  }

  /** Why it lost. Points that are marked for neither side are all the weighing that there is. */
  String drawback() {
    ProsAndCons arguments = ProsAndCons.of(discussion);
    return arguments.drawback().isEmpty() && !arguments.areMarked()
        ? Excerpts.opening(
            Excerpts.sentences(discussion.stream().filter(Block::isTopItem).toList()))
        : arguments.drawback();
  }

  NameWords words() {
    return NameWords.of(name);
  }

  /** With what the record says about the same option in another place. */
  Contender and(Contender same) {
    return new Contender(
        label.isEmpty() ? same.label : label,
        name,
        Stream.concat(discussion.stream(), same.discussion.stream()).toList());
  }
}
