package dev.cairn.domain.handoff.internal;

import dev.cairn.domain.handoff.Wrap;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Gathers what to write down before stopping, and the facts to write it from.
 *
 * @param handoff with its {@linkplain HandoffSnapshot#whole whole} log
 * @param work what happened since NOW was written; without a NOW, what is uncommitted
 */
public record WrapWriter(
    Registration project,
    HandoffSnapshot handoff,
    Knowledge knowledge,
    WorkSince work,
    String branch,
    Language language) {
  private static final int COMMITS = 20;
  private static final int FILES = 40;
  private static final int PATH_LENGTH = 200;

  public Wrap write() {
    long gotchas = knowledge.entries().stream().filter(Entry::isGotcha).count();
    Wrap.Sizes sizes =
        new Wrap.Sizes(
            HandoffSnapshot.lineCount(handoff.now()),
            HandoffSnapshot.lineCount(handoff.state()),
            handoff.log().size(),
            knowledge.entries().size() - gotchas,
            gotchas);
    WorkSince shown =
        new WorkSince(
            work.commitCount(),
            Lists.first(work.commits(), COMMITS),
            Lists.map(Lists.first(work.changedFiles(), FILES), Secrets::without));
    return new Wrap(
        knowledge.project(),
        project.slug(),
        text(sizes, shown),
        checklist(),
        sizes,
        shown,
        work.changedFiles().size(),
        warnings(),
        branch);
  }

  private String text(Wrap.Sizes sizes, WorkSince shown) {
    String label = BootWriter.label(project.withName(knowledge.project()));
    return language.say(Message.of("Cairn wrap: {0}", label))
        + "\n"
        + (branch.isEmpty()
            ? ""
            : language.say(Message.of("Branch: {0}", Text.excerpt(branch, PATH_LENGTH))) + "\n")
        + section(Message.of("Before you stop"), checklist())
        + section(Message.of("Current sizes"), sizeLines(sizes))
        + section(Message.of("Commits since the last NOW"), commits(shown))
        + section(
            handoff.now().isPresent()
                ? Message.of("Files changed since the last NOW")
                : Message.of("Uncommitted files"),
            files(shown))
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

  private static List<Message> sizeLines(Wrap.Sizes sizes) {
    return List.of(
        Message.of("NOW lines: {0} of {1}", sizes.nowLines(), HandoffSnapshot.GOOD_NOW_LINES),
        Message.of("STATE lines: {0}", sizes.stateLines()),
        Message.of("Log lines: {0}", sizes.logLines()),
        Message.of("Decisions: {0}", sizes.decisions()),
        Message.of("Gotchas: {0}", sizes.gotchas()));
  }

  private List<Message> commits(WorkSince shown) {
    return withRest(
        Lists.map(shown.commits(), CheckoutFacts::quote), work.commitCount(), "`git log`");
  }

  private List<Message> files(WorkSince shown) {
    List<String> files = Lists.map(shown.changedFiles(), file -> Text.excerpt(file, PATH_LENGTH));
    return withRest(files, work.changedFiles().size(), "`git status`, `git log --stat`");
  }

  private List<Message> warnings() {
    List<Message> warnings = new ArrayList<>();
    handoff.lengthWarning().ifPresent(warnings::add);
    warnings.addAll(Lists.map(handoff.damage(), Damage::describe));
    return Lists.concat(warnings, knowledge.warnings());
  }

  private String section(Message title, List<Message> items) {
    return items.isEmpty()
        ? ""
        : items.stream()
            .map(item -> "- " + Text.oneLine(language.say(item)) + "\n")
            .collect(Collectors.joining("", BootSection.heading(title, language), ""));
  }

  private static List<Message> withRest(List<String> shown, int total, String seeRest) {
    List<Message> items = Lists.map(shown, Message::verbatim);
    if (total > shown.size()) {
      items.add(Message.of("({0} more: {1})", total - shown.size(), seeRest));
    }
    return items;
  }
}
