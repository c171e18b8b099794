package dev.cairn.sources.adr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A record's blocks, sorted into its title and its parts. */
final class RecordOutline {

  private static final Pattern HEADING_WITH_TEXT = Pattern.compile("([^:：]{2,30})[:：] ?(.+)");
  private static final Pattern NO_TITLE =
      Pattern.compile("(?i)\\P{L}*+(note|notice|warning|important)\\P{L}*+");

  private static final Set<SectionRole> ALSO_TITLES =
      Set.of(SectionRole.TITLE, SectionRole.CHANGELOG);
  private static final Set<SectionRole> STATED_IN_HEADINGS =
      Set.of(SectionRole.STATUS, SectionRole.DATE, SectionRole.SUCCESSOR, SectionRole.DECISION);

  private final List<Block> preamble = new ArrayList<>();
  private final List<Block> unknownParts = new ArrayList<>();
  private final Map<SectionRole, List<Block>> parts = new EnumMap<>(SectionRole.class);
  private final List<Field> fields = new ArrayList<>();
  private String heading = "";

  RecordOutline(String markdown) {
    FrontMatter frontMatter = FrontMatter.of(markdown);
    List<Block> blocks = splitHeadings(Blocks.of(frontMatter.body()));
    boolean headed =
        blocks.stream().anyMatch(block -> block.isHeading() && opens(block, SectionRole.DECISION));
    sort(headed ? blocks : blocks.stream().flatMap(RecordOutline::labelAsHeading).toList());
    fields.addAll(frontMatter.fields());
    // A "Status" section often holds other fields too.
    Stream.of(preamble, blocks(SectionRole.STATUS)).forEach(part -> fields.addAll(Field.in(part)));
    if (field(SectionRole.STATUS).isEmpty()) {
      lateStatus().ifPresent(fields::add);
    }
  }

  /** The title that it declares, and then its first heading. */
  List<String> titles() {
    return Stream.concat(
            field(SectionRole.TITLE).stream().limit(1).map(Block::text), Stream.of(heading))
        .toList();
  }

  /** What stands before the first known part. */
  List<Block> preamble() {
    return preamble;
  }

  /** What follows the preamble, but for the options, whose fate is not the record's. */
  List<Block> body() {
    return Stream.concat(
            parts.keySet().stream()
                .filter(part -> !listsOptions(part))
                .flatMap(part -> blocks(part).stream()),
            unknownParts.stream())
        .toList();
  }

  boolean has(SectionRole part) {
    return parts.containsKey(part);
  }

  /** The blocks of the first of these parts that has any, with their sub-headings. */
  List<Block> blocks(SectionRole... wanted) {
    return Arrays.stream(wanted)
        .map(part -> parts.getOrDefault(part, List.of()))
        .filter(blocks -> !blocks.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** A short part, which may also stand in the front matter, under the title or in a table. */
  List<Block> field(SectionRole part) {
    Stream<Block> section =
        blocks(part).stream().filter(block -> part != SectionRole.STATUS || !Field.isKnown(block));
    Stream<Block> labelled = fields.stream().filter(field -> field.is(part)).map(Field::value);
    return Stream.concat(section, labelled).toList();
  }

  /** The values under the title and in the front matter whose label says nothing known. */
  List<Block> otherFields() {
    return fields.stream().filter(field -> field.role().isEmpty()).map(Field::value).toList();
  }

  /** Under a heading such as "Metadata". So far down, only a known word is the record's status. */
  private Optional<Field> lateStatus() {
    return Stream.of(unknownParts, blocks(SectionRole.SUMMARY), blocks(SectionRole.OTHER))
        .flatMap(part -> Field.in(part).stream())
        .filter(field -> field.is(SectionRole.STATUS))
        .filter(field -> StatusWords.alone(field.value().text()).isPresent())
        .findFirst();
  }

  private void sort(List<Block> blocks) {
    List<Block> current = preamble;
    SectionRole currentPart = SectionRole.OTHER;
    int partLevel = 0;
    for (Block block : blocks) {
      Optional<SectionRole> part =
          block.isHeading() ? SectionRole.titled(block.text()) : Optional.empty();
      boolean nested = partLevel > 0 && block.level() > partLevel;
      boolean mayBeTitle =
          block.isHeading()
              && heading.isEmpty()
              && !nested
              && (partLevel == 0 || currentPart == SectionRole.WITHDRAWAL);
      if (mayBeTitle
          && part.map(role -> block.level() == 1 && ALSO_TITLES.contains(role))
              .orElse(!isNotice(block))) {
        heading = block.text();
        current = preamble;
        partLevel = 0;
      } else if (part.isPresent() && !(nested && isOwnPart(currentPart, part.get()))) {
        currentPart = part.get();
        current = parts.computeIfAbsent(currentPart, unused -> new ArrayList<>());
        partLevel = block.level();
      } else if (!block.isHeading() || nested || currentPart == SectionRole.COMPARISON) {
        current.add(block);
      } else {
        current = partLevel > 0 ? unknownParts : preamble;
        current.add(block);
      }
    }
  }

  /** A "Summary" within another part sums up only that. */
  private static boolean isOwnPart(SectionRole outer, SectionRole inner) {
    return listsOptions(outer) || inner == SectionRole.SUMMARY || inner == SectionRole.TITLE;
  }

  private static boolean isNotice(Block heading) {
    return NO_TITLE.matcher(heading.text()).matches()
        || StatusWords.after(heading.text()).matches("(?i)\\P{L}*+|\\s*+by .*");
  }

  /** "Status: accepted" is a heading and its text in one, unless it is the title. */
  private static List<Block> splitHeadings(List<Block> blocks) {
    List<Block> split = new ArrayList<>();
    for (Block block : blocks) {
      Matcher both = HEADING_WITH_TEXT.matcher(block.text());
      boolean known =
          block.isHeading()
              && block.level() > 1
              && both.matches()
              && SectionRole.titled(both.group(1)).filter(STATED_IN_HEADINGS::contains).isPresent();
      split.add(known ? block.with(both.group(1)) : block);
      if (known) {
        split.add(new Block(Block.Kind.PARAGRAPH, 0, both.group(2), "", block.links()));
      }
    }
    return split;
  }

  /** An option's own "Decision" or "Consequences" are not the record's. */
  private static boolean listsOptions(SectionRole part) {
    return part == SectionRole.OPTIONS
        || part == SectionRole.ALTERNATIVES
        || part == SectionRole.COMPARISON;
  }

  private static boolean opens(Block heading, SectionRole part) {
    return SectionRole.titled(heading.text()).equals(Optional.of(part));
  }

  /** Short records often have bold labels where others have headings. */
  private static Stream<Block> labelAsHeading(Block block) {
    if (block.isHeading() || block.lead().isEmpty() || SectionRole.titled(block.lead()).isEmpty()) {
      return Stream.of(block);
    }
    Block heading = new Block(Block.Kind.HEADING, 2, block.lead(), "", List.of());
    String rest = Excerpts.after(block.lead(), block.text());
    return rest.isEmpty() ? Stream.of(heading) : Stream.of(heading, block.with(rest));
  }
}
