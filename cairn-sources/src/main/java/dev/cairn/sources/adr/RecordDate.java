package dev.cairn.sources.adr;

import dev.cairn.domain.text.internal.Dates;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the day on which a record was written. */
final class RecordDate {

  private static final Pattern DAY =
      Pattern.compile(
          "\\d{4}[-/.年]\\d{1,2}[-/.月]\\d{1,2}|\\d{1,2}[-/.]\\d{1,2}[-/.]\\d{4}|\\b20\\d{6}\\b"
              + "|\\d{1,2}(?:st|nd|rd|th)?[- ][A-Za-z]{3,9},?[- ]\\d{4}"
              + "|[A-Z][a-z]{2,8}\\.? \\d{1,2}(?:st|nd|rd|th)?,? \\d{4}");

  private RecordDate() {}

  /** Its date field, else the earliest day in its changelog or status, else one in its name. */
  static Optional<Instant> of(RecordOutline outline, String fileName) {
    return days(outline.field(SectionRole.DATE))
        .findFirst()
        .or(
            () ->
                Stream.of(SectionRole.CHANGELOG, SectionRole.STATUS)
                    .flatMap(part -> days(outline.field(part)))
                    .min(Comparator.naturalOrder()))
        .or(() -> days(List.of(Block.paragraph(fileName))).findFirst());
  }

  private static Stream<Instant> days(List<Block> blocks) {
    return blocks.stream()
        .flatMap(block -> DAY.matcher(block.text()).results())
        .flatMap(day -> Dates.parse(day.group()).stream())
        .filter(Instant.EPOCH::isBefore);
  }
}
