package dev.cairn.sources.adr;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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

  private static final Pattern LABELLED =
      Pattern.compile(
          "(?:(?i:option|alternative|approach|方案|选项) ?#?(\\d{1,2}|[IVX]{1,4}|[A-Z])(?![\\p{Alnum}])"
              + "|(\\d{1,2}|[A-Z])[.)] )(.*)");
  private static final Pattern EXPLAINED = Pattern.compile("(.{2,90}?)(?:: |：| [-–—] )(.+)");

  /** Reads "Option B: Redis", or "Redis - a store in memory". */
  static Contender named(Block block, List<Block> below) {
    Matcher labelled = LABELLED.matcher(block.text());
    boolean hasLabel = labelled.matches();
    String label = hasLabel ? Objects.requireNonNullElse(labelled.group(1), labelled.group(2)) : "";
    String rest = hasLabel ? Excerpts.trimmed(labelled.group(3)) : block.text();
    String name = rest.isEmpty() ? block.text() : rest;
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
