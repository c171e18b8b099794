package dev.cairn.sources.adr;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the options of a record in its lists and under its headings. */
final class Contenders {

  static final int MAX_OPTIONS = 50;

  private static final Pattern SUMMING_UP =
      Pattern.compile(
          "(?i)(comparison|summary|conclusions?|recommendation)( (summary|table|matrix|of .*))?");

  private Contenders() {}

  /** The options that are listed, each joined with its pros and cons. */
  static List<Contender> in(RecordOutline outline) {
    List<Block> section = outline.blocks(SectionRole.OPTIONS);
    List<Contender> weighed = underHeadings(outline.blocks(SectionRole.COMPARISON));
    if (weighed.isEmpty() && outline.blocks(SectionRole.COMPARISON).isEmpty()) {
      weighed = underHeadings(section);
    }
    List<Block> list =
        outline.has(SectionRole.COMPARISON)
            ? section
            : section.stream().takeWhile(b -> !b.isHeading()).toList();
    return joined(inList(list), weighed);
  }

  static List<Contender> underHeadings(List<Block> blocks) {
    Predicate<Block> titlesOption = block -> block.isHeading() && !ProsAndCons.isLabel(block);
    int level = blocks.stream().filter(titlesOption).mapToInt(Block::level).findFirst().orElse(0);
    return split(blocks, titlesOption.and(block -> block.level() <= level)).stream()
        .filter(option -> !SUMMING_UP.matcher(option.name()).matches())
        .toList();
  }

  /** An item that ends with a colon may be only the name of a group of options. */
  private static List<Contender> inList(List<Block> blocks) {
    List<Block> items = new ArrayList<>();
    boolean inGroup = false;
    for (Block block : blocks) {
      if (block.isTopItem()) {
        inGroup =
            block.isLeadIn()
                && block.lead().isEmpty()
                && OptionLabels.split(block.text()).label().isEmpty();
      }
      if (block.isItem() && !(inGroup && block.isTopItem())) {
        int level = inGroup ? block.level() - 1 : block.level();
        items.add(new Block(Block.Kind.ITEM, level, block.text(), block.lead(), block.links()));
      }
    }
    return split(items, Block::isTopItem);
  }

  private static List<Contender> split(List<Block> blocks, Predicate<Block> starts) {
    int[] at = IntStream.range(0, blocks.size()).filter(i -> starts.test(blocks.get(i))).toArray();
    return IntStream.range(0, Math.min(at.length, MAX_OPTIONS))
        .mapToObj(
            i ->
                Contender.named(
                    blocks.get(at[i]),
                    blocks.subList(at[i] + 1, i + 1 < at.length ? at[i + 1] : blocks.size())))
        .toList();
  }

  private record Pair(int listed, int weighed, double likeness) {}

  /** The most alike are paired first, since one name is often a part of another. */
  private static List<Contender> joined(List<Contender> listed, List<Contender> weighed) {
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < listed.size(); i++) {
      for (int j = 0; j < weighed.size(); j++) {
        boolean samePlace = i == j && listed.size() == weighed.size();
        double likeness = likeness(listed.get(i), weighed.get(j), samePlace);
        if (likeness > 0) {
          pairs.add(new Pair(i, j, likeness));
        }
      }
    }
    pairs.sort(Comparator.comparingDouble(Pair::likeness).reversed());
    List<Contender> all = new ArrayList<>(listed);
    BitSet explained = new BitSet();
    BitSet used = new BitSet();
    for (Pair pair : pairs) {
      if (!explained.get(pair.listed) && !used.get(pair.weighed)) {
        explained.set(pair.listed);
        used.set(pair.weighed);
        all.set(pair.listed, listed.get(pair.listed).and(weighed.get(pair.weighed)));
      }
    }
    IntStream.range(0, weighed.size())
        .filter(j -> !used.get(j))
        .mapToObj(weighed::get)
        .filter(option -> listed.isEmpty() || ProsAndCons.of(option.discussion()).areMarked())
        .forEach(all::add);
    return all;
  }

  private static double likeness(Contender listed, Contender weighed, boolean samePlace) {
    if (!listed.label().isEmpty() && listed.label().equals(weighed.label())) {
      return 2;
    }
    NameWords one = listed.words();
    NameWords other = weighed.words();
    return (one.resembles(other) ? one.likeness(other) : 0) + (samePlace ? 0.01 : 0);
  }
}
