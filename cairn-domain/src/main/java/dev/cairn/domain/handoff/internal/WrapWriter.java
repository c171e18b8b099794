package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.handoff.Wrap;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers what to write down before stopping, and the facts to write it from. */
public final class WrapWriter {
  private static final int COMMITS = 20;
  private static final int FILES = 40;
  private static final int PATH_LENGTH = 200;

  private final Registration project;
  private final HandoffSnapshot handoff;
  private final WorkSince work;
  private final Language language;
  private final long gotchas;
  private final long decisions;
  private final List<Message> memoryWarnings;

  /**
   * Gathers the facts.
   *
   * @param handoff with its {@linkplain Handoff#whole whole} log
   * @param work what happened since NOW was written
   */
  public WrapWriter(
      Registration project,
      HandoffSnapshot handoff,
      Knowledge knowledge,
      WorkSince work,
      Language language) {
    this.project = project.withName(knowledge.project());
    this.handoff = handoff;
    this.work = work;
    this.language = language;
    gotchas = knowledge.entries().stream().filter(Entry::isGotcha).count();
    decisions = knowledge.entries().size() - gotchas;
    memoryWarnings = knowledge.warnings();
  }

  public Wrap write() {
    Wrap.Sizes sizes =
        new Wrap.Sizes(
            HandoffSnapshot.lineCount(handoff.now()),
            HandoffSnapshot.lineCount(handoff.state()),
            handoff.log().size(),
            decisions,
            gotchas);
    WorkSince shown =
        new WorkSince(
            work.commitCount(),
            Lists.first(work.commits(), COMMITS),
            Lists.first(work.changedFiles(), FILES));
    return new Wrap(
        project.name(),
        project.slug(),
        text(),
        checklist(),
        sizes,
        shown,
        work.changedFiles().size(),
        warnings());
  }

  private String text() {
    return language.say(Message.of("Cairn wrap: {0}", BootWriter.label(project)))
        + "\n"
        + section(Message.of("Before you stop"), checklist())
        + section(Message.of("Current sizes"), sizes())
        + section(Message.of("Commits since the last NOW"), commits())
        + section(Message.of("Files changed since the last NOW"), files())
        + section(Message.of("Warnings"), warnings());
  }

  private static List<Message> checklist() {
    return List.of(
        Message.of("Log what you did: `cairn log \"what | command, file or number | effect\"`"),
        Message.of(
            "Record each choice: `cairn decide \"what\" --why \"reason\" --rejected \"alternative\"`"),
        Message.of("Record each trap: `cairn gotcha \"symptom\" --cause \"cause\" --fix \"fix\"`"),
        Message.of("If paths, commands or measured figures changed: `cairn state --set -`"),
        Message.of("Last, rewrite NOW (doing, next step, do not touch): `cairn now --set -`"));
  }

  private List<Message> sizes() {
    return List.of(
        Message.of(
            "NOW lines: {0} of {1}",
            HandoffSnapshot.lineCount(handoff.now()), HandoffSnapshot.GOOD_NOW_LINES),
        Message.of("STATE lines: {0}", HandoffSnapshot.lineCount(handoff.state())),
        Message.of("Log lines: {0}", handoff.log().size()),
        Message.of("Decisions: {0}", decisions),
        Message.of("Gotchas: {0}", gotchas));
  }

  private List<Message> commits() {
    List<String> shown =
        Lists.first(work.commits(), COMMITS).stream().map(CheckoutFacts::quote).toList();
    return withRest(shown, work.commitCount(), "`git log`");
  }

  private List<Message> files() {
    List<String> shown =
        Lists.first(work.changedFiles(), FILES).stream()
            .map(file -> Text.excerpt(file, PATH_LENGTH))
            .toList();
    return withRest(shown, work.changedFiles().size(), "`git status`, `git log --stat`");
  }

  private List<Message> warnings() {
    return Stream.of(
            handoff.lengthWarning().stream(),
            handoff.damage().stream().map(Damage::describe),
            memoryWarnings.stream())
        .flatMap(warnings -> warnings)
        .toList();
  }

  private String section(Message title, List<Message> items) {
    return items.isEmpty()
        ? ""
        : items.stream()
            .map(item -> "- " + Text.oneLine(language.say(item)) + "\n")
            .collect(Collectors.joining("", BootSection.heading(title, language), ""));
  }

  private static List<Message> withRest(List<String> shown, int total, String seeRest) {
    List<Message> items = new ArrayList<>(shown.stream().map(Message::verbatim).toList());
    if (total > shown.size()) {
      items.add(Message.of("({0} more: {1})", total - shown.size(), seeRest));
    }
    return items;
  }
}
