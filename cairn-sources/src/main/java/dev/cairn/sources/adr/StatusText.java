package dev.cairn.sources.adr;

import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a record says about its own standing, which is often a small history in several places. */
final class StatusText {

  private static final Pattern UNTICKED = Pattern.compile("(\\[ ?]|☐).*");
  private static final Pattern TICK = Pattern.compile("^\\[[xX]] ?");
  private static final Pattern LATER =
      Pattern.compile("(?i)[,;(→]|\\. |->| - |\\b(?:and|but|then|later|now|since)\\b");
  private static final Pattern CHOICES = Pattern.compile("[|/]");

  private final List<Block> stated;
  private final boolean labelled;
  private final List<Standing> elsewhere = new ArrayList<>();

  /** {@code path} has the names of the record's folders, and the parts of its file's name. */
  StatusText(RecordOutline outline, List<Notice> notices, List<String> path) {
    List<Block> given = outline.field(SectionRole.STATUS);
    labelled = !given.isEmpty() || outline.has(SectionRole.STATUS);
    stated =
        given.stream()
            .filter(block -> !UNTICKED.matcher(block.text()).matches())
            .map(block -> block.with(TICK.matcher(block.text()).replaceFirst("")))
            .toList();
    notices.forEach(notice -> elsewhere.add(notice.standing()));
    path.stream()
        .filter(name -> StatusWords.after(name).isEmpty())
        .forEach(name -> StatusWords.opening(name).ifPresent(elsewhere::add));
    elsewhere.addAll(RecordTitle.tagsIn(outline));
    if (!labelled) {
      // Under a label that is not known, or under none.
      outline
          .otherFields()
          .forEach(value -> StatusWords.alone(value.text()).ifPresent(elsewhere::add));
    }
  }

  boolean isLabelled() {
    return labelled;
  }

  boolean isStated() {
    return labelled || !elsewhere.isEmpty();
  }

  /** Empty when there is a status, but none that is understood. */
  Optional<Standing> standing() {
    List<Standing> named = new ArrayList<>(elsewhere);
    named.removeIf(standing -> labelled && standing == Standing.ACCEPTED);
    List<String> sentences = Excerpts.sentences(stated);
    sentences.stream()
        .limit(1)
        .filter(first -> !listsChoices(first))
        .forEach(first -> StatusWords.opening(first).ifPresent(named::add));
    sentences.forEach(sentence -> named.addAll(namedIn(sentence)));
    return isStated()
        ? StatusWords.LATEST_FIRST.stream().filter(named::contains).findFirst()
        : Optional.of(Standing.ACCEPTED);
  }

  /** Whether it still lists a template's choices. */
  boolean isUnfilled() {
    return stated.stream().anyMatch(block -> listsChoices(block.text()));
  }

  String text() {
    return Excerpts.opening(Excerpts.sentences(stated).stream().distinct().toList());
  }

  /** What follows the status itself, as in "Rejected (it loses writes)". */
  String remark() {
    return Excerpts.opening(
        Excerpts.sentences(stated).stream()
            .map(sentence -> Excerpts.trimmed(StatusWords.after(sentence)))
            .map(rest -> rest.replaceFirst("^\\(([^()]*)\\)\\.?$", "$1"))
            .filter(rest -> NameWords.of(rest).size() > 1)
            .filter(rest -> !rest.matches("(?i)(on|by|in) .{0,30}|[\\d ./-]+"))
            .toList());
  }

  /** "Proposed, then accepted" names two, and "Rejected options follow" none. */
  private static List<Standing> namedIn(String sentence) {
    if (listsChoices(sentence)) {
      return List.of();
    }
    List<Standing> named = new ArrayList<>();
    LATER.splitAsStream(sentence).forEach(part -> StatusWords.alone(part).ifPresent(named::add));
    if (RecordMentions.REPLACED_BY.matcher(sentence).find()) {
      named.add(Standing.SUPERSEDED);
    }
    return named;
  }

  private static boolean listsChoices(String text) {
    return CHOICES
            .splitAsStream(text)
            .flatMap(part -> StatusWords.alone(part).stream())
            .distinct()
            .count()
        > 1;
  }
}
