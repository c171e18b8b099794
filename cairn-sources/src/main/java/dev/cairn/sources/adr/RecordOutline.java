package dev.cairn.sources.adr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A record's blocks, sorted into its title and its parts. */
final class RecordOutline {

  private static final Pattern FIELD =
      Pattern.compile("\\|? ?([\\p{L} ]{2,24}?) ?[:：|] ?(.*?)[ |]?\\|?");

  private final FrontMatter frontMatter;
  private final List<Block> preamble = new ArrayList<>();
  private final Map<SectionRole, List<Block>> parts = new EnumMap<>(SectionRole.class);
  private String title = "";

  RecordOutline(String text) {
    frontMatter = FrontMatter.of(text);
    List<Block> blocks = Blocks.of(frontMatter.body());
    boolean headed =
        blocks.stream().anyMatch(block -> block.isHeading() && opens(block, SectionRole.DECISION));
    sort(headed ? blocks : blocks.stream().flatMap(RecordOutline::labelAsHeading).toList());
  }

  String title() {
    return title.isEmpty() ? frontMatter.value("title") : title;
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

  /** A short part, which may also stand in the front matter or on a line under the title. */
  List<Block> field(SectionRole part) {
    List<Block> found = new ArrayList<>(blocks(part));
    String declared = frontMatter.value(part.name().toLowerCase(Locale.ROOT));
    if (!declared.isEmpty()) {
      found.addAll(Blocks.of(declared));
    }
    for (Block block : preamble) {
      Matcher field = FIELD.matcher(block.text());
      if (field.matches() && SectionRole.titled(field.group(1)).equals(Optional.of(part))) {
        found.add(block.with(field.group(2)));
      }
    }
    return found;
  }

  private void sort(List<Block> blocks) {
    List<Block> current = preamble;
    SectionRole currentPart = SectionRole.OTHER;
    int partLevel = 0;
    for (Block block : blocks) {
      Optional<SectionRole> part =
          block.isHeading() ? SectionRole.titled(block.text()) : Optional.empty();
      boolean nested = partLevel > 0 && block.level() > partLevel;
      if (part.isPresent() && !(nested && listsOptions(currentPart))) {
        currentPart = part.get();
        current = parts.computeIfAbsent(currentPart, unused -> new ArrayList<>());
        partLevel = block.level();
      } else if (!block.isHeading() || nested || currentPart == SectionRole.COMPARISON) {
        current.add(block);
      } else if (partLevel > 0) {
        current = new ArrayList<>();
      } else if (title.isEmpty()) {
        title = block.text();
      } else {
        preamble.add(block);
      }
    }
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
