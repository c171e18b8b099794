package dev.cairn.sources.adr;

import dev.cairn.domain.adr.internal.DecisionRecord;
import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what one record decided, why, and what lost. */
final class RecordReader {

  /** A template asks for the decision, or leaves a gap for it. */
  private static final Pattern UNDECIDED =
      Pattern.compile(
          "(?i)|[{\\[<].*|.*\\?|.*\\b(option (1|one|x)\\W*|(describe|explain|state)s? (the|our|your) .*|the change that we.*)|(we will )?(…|\\.\\.\\.).*");

  private final String file;
  private final String name;
  private final RecordOutline outline;
  private final List<Notice> notices;
  private final StatusText status;
  private final Verdict verdict;
  private final String title;

  /** {@code folders} are those that the file lies in, from the imported one down. */
  RecordReader(String file, List<String> folders, String markdown) {
    this.file = file;
    name = Glob.fileName(file);
    outline = new RecordOutline(markdown);
    notices = Notice.in(outline);
    status =
        new StatusText(
            outline,
            notices,
            Stream.concat(folders.stream(), Stream.of(name.split("\\.")).skip(1)).toList());
    verdict = verdict();
    title =
        firstOf(
            RecordTitle.given(outline, name),
            RecordTitle.ofFile(name),
            Excerpts.name(verdict.choice()));
  }

  /** People fill in a copy of the template and forget its title. */
  boolean isTemplate() {
    return RecordTitle.isTemplates(outline, name)
        && (status.isUnfilled() || UNDECIDED.matcher(verdict.choice()).matches());
  }

  boolean hasStatus() {
    return status.isLabelled();
  }

  /** A record with a status may leave the decision to its title, under whatever headings. */
  boolean statesDecision() {
    return !title.isEmpty() && (!verdict.choice().isEmpty() || (hasStatus() && hasProse()));
  }

  DecisionRecord record() {
    List<Contender> options = Contenders.in(outline);
    List<Contender> winners = verdict.winners(options);
    Standing standing = status.standing().orElse(Standing.PROPOSED);
    String reason = standing == Standing.REJECTED ? whyRejected() : whyChosen(winners);
    return new DecisionRecord(
        file,
        title,
        standing,
        RecordDate.of(outline, name),
        new Option(verdict.outcome(winners), reason),
        losers(options, winners),
        RecordMentions.predecessors(outline),
        RecordMentions.successors(outline, notices),
        doubts(options, winners));
  }

  /** Any document may have a summary, so one counts only beside a status or a reason. */
  private Verdict verdict() {
    List<Block> section = outline.blocks(SectionRole.DECISION, SectionRole.PROPOSAL);
    List<Block> summary = outline.blocks(SectionRole.SUMMARY);
    if (!section.isEmpty()) {
      return Verdict.of(section);
    }
    boolean isRecord = status.isStated() || outline.has(SectionRole.RATIONALE);
    return YStatement.in(summary)
        .or(() -> YStatement.in(outline.preamble()))
        .or(() -> YStatement.in(outline.body()))
        .map(Verdict::of)
        .orElseGet(() -> Verdict.of(isRecord ? summary : List.of()));
  }

  /** Whether it has running text, besides its fields. */
  private boolean hasProse() {
    Set<Block> stated = Set.copyOf(outline.blocks(SectionRole.STATUS));
    return Stream.concat(outline.preamble().stream(), outline.body().stream())
        .filter(block -> !block.isHeading() && !block.isRow() && !block.isOnlyLink())
        .anyMatch(block -> !Field.isKnown(block) && !stated.contains(block));
  }

  /** Nygard's style has no place for the reason, which is then the problem that it solves. */
  private String whyChosen(List<Contender> winners) {
    return firstOf(
        verdict.because(),
        Excerpts.opening(Excerpts.sentences(outline.blocks(SectionRole.RATIONALE))),
        Excerpts.opening(
            winners.stream()
                .flatMap(won -> ProsAndCons.of(won.discussion()).pros().stream())
                .toList()),
        Excerpts.opening(ProsAndCons.of(outline.blocks(SectionRole.CONSEQUENCES)).pros()),
        Excerpts.opening(Excerpts.sentences(outline.blocks(SectionRole.BENEFITS))),
        Problem.in(outline.blocks(SectionRole.CONTEXT)));
  }

  private String whyRejected() {
    return firstOf(
        status.remark(),
        Excerpts.opening(
            Excerpts.sentences(
                outline.blocks(SectionRole.WITHDRAWAL).stream()
                    .takeWhile(block -> !block.isHeading())
                    .toList())),
        Excerpts.opening(Excerpts.sentences(outline.blocks(SectionRole.RATIONALE))),
        ProsAndCons.of(outline.blocks(SectionRole.CONSEQUENCES)).drawback(),
        ProsAndCons.of(outline.blocks(SectionRole.DECISION)).drawback());
  }

  private List<Option> losers(List<Contender> options, List<Contender> winners) {
    List<Option> losers = new ArrayList<>();
    if (!winners.isEmpty()) {
      options.stream()
          .filter(option -> !winners.contains(option))
          .forEach(lost -> losers.add(new Option(lost.name(), lost.drawback())));
    }
    for (Contender other : Alternatives.in(outline.blocks(SectionRole.ALTERNATIVES))) {
      if (!verdict.picks(other, title)) {
        losers.add(new Option(other.name(), ProsAndCons.of(other.discussion()).objection()));
      }
    }
    verdict.neglected().forEach(lost -> losers.add(new Option(lost, "")));
    losers.removeIf(
        lost ->
            OptionLabels.split(lost.what()).rest().isEmpty()
                || verdict.holds(lost.what(), winners));
    return losers;
  }

  private List<Message> doubts(List<Contender> options, List<Contender> winners) {
    List<Message> doubts = new ArrayList<>();
    if (status.standing().isEmpty()) {
      doubts.add(
          status.text().isEmpty()
              ? Message.of("Its status could not be read, so it counts as proposed.")
              : Message.of(
                  "Its status \"{0}\" is unknown, so it counts as proposed.",
                  Text.excerpt(status.text(), 40)));
    }
    if (winners.isEmpty() && !options.isEmpty()) {
      doubts.add(Message.of("Its decision names none of its options, so none counts as rejected."));
    }
    return doubts;
  }

  private static String firstOf(String... texts) {
    return Arrays.stream(texts).filter(text -> !text.isEmpty()).findFirst().orElse("");
  }
}
