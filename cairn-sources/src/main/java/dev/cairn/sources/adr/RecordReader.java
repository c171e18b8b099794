package dev.cairn.sources.adr;

import dev.cairn.domain.adr.internal.DecisionRecord;
import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Dates;
import dev.cairn.domain.text.internal.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what one record decided, why, and what lost. */
final class RecordReader {

  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)^(\\[?(adr|architecture decision record|decision record)[ #_-]*\\d+\\]?[.:：)]?"
              + "|adr( for|:)|\\d+[.:：)、](?!\\d)|0\\d+|\\d+ [-–—])[ _–—-]*");
  private static final Pattern FILE_NUMBER =
      Pattern.compile("(?i)^(adr)?[-_ ]?(\\d+[-_ ])+|\\.\\w+$");
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?i)(\\S+ )?(\\{[^{}]*}|\\[[^\\[\\]]*title[^\\[\\]]*]|<[^<>]*>)|(number\\. )?title");
  private static final Pattern DAY = Pattern.compile("\\d{4}[-/.年]\\d{1,2}[-/.月]\\d{1,2}");

  private final String file;
  private final RecordOutline outline;
  private final StatusText status;
  private final Verdict verdict;

  RecordReader(String file, String text) {
    this.file = file;
    outline = new RecordOutline(text);
    status = new StatusText(outline.field(SectionRole.STATUS));
    verdict = Verdict.of(outline.blocks(SectionRole.DECISION, SectionRole.PROPOSAL));
  }

  boolean isTemplate() {
    return PLACEHOLDER.matcher(title()).matches();
  }

  /** A record with a status and a context may leave the decision to its title. */
  boolean statesDecision() {
    return !title().isEmpty()
        && (!verdict.choice().isEmpty()
            || (!status.blocks().isEmpty() && outline.has(SectionRole.CONTEXT)));
  }

  DecisionRecord record() {
    List<Contender> options = Contenders.in(outline);
    List<Contender> winners = verdict.winners(options);
    Standing standing = status.standing().orElse(Standing.PROPOSED);
    String reason = standing == Standing.REJECTED ? whyRejected() : whyChosen(winners);
    return new DecisionRecord(
        file,
        title(),
        standing,
        date(),
        new Option(verdict.choice(), reason),
        losers(options, winners),
        status.superseded(),
        doubts(options, winners));
  }

  private String title() {
    String name = file.substring(file.lastIndexOf('/') + 1);
    String heading = outline.title();
    Matcher ownNumber = Pattern.compile("^(\\d{1,9}) ").matcher(heading);
    if (ownNumber.find() && name.matches("0*" + ownNumber.group(1) + "\\D.*")) {
      heading = heading.substring(ownNumber.end());
    }
    String title = Excerpts.name(NUMBER.matcher(heading).replaceFirst(""));
    return title.isEmpty()
        ? FILE_NUMBER.matcher(name).replaceAll("").replaceAll("[-_]", " ").strip()
        : title;
  }

  private Optional<Instant> date() {
    return outline.field(SectionRole.DATE).stream()
        .flatMap(block -> DAY.matcher(block.text()).results())
        .flatMap(day -> Dates.parse(day.group()).stream())
        .findFirst();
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
      if (!verdict.names(other)) {
        losers.add(new Option(other.name(), ProsAndCons.of(other.discussion()).objection()));
      }
    }
    return losers;
  }

  private List<Message> doubts(List<Contender> options, List<Contender> winners) {
    List<Message> doubts = new ArrayList<>();
    if (status.standing().isEmpty()) {
      doubts.add(
          Message.of(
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
