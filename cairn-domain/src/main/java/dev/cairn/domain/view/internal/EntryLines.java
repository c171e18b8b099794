package dev.cairn.domain.view.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Words an entry as a line of each section. */
record EntryLines(Aging aging, Language language) {

  private static final int ALTERNATIVES = 3;

  String noGo(Entry entry) {
    return line(entry, entry.subject(), entry.reason(), entry.instruction(), entry.summary());
  }

  String choice(Entry entry) {
    List<String> lost =
        entry.alternatives().stream().limit(ALTERNATIVES).map(Option::what).toList();
    // A record's title often names only the question, and its summary the answer.
    boolean unanswered = entry.origin() == Origin.ADR && !entry.subject().contains(entry.summary());
    String why = unanswered ? entry.summary() : entry.reason();
    String line = line(entry, entry.subject(), why, entry.summary());
    String names = Markdown.prose(String.join("; ", lost));
    return lost.isEmpty() ? line : line + " " + language.say(Message.of("(rejected: {0})", names));
  }

  String pitfall(Entry entry) {
    String fix = entry.instruction();
    boolean withFix = entry.isGotcha() && isWorded(entry.reason()) && isWorded(fix);
    return withFix
        ? line(entry, entry.subject(), entry.reason()) + " → " + Markdown.prose(fix)
        : line(entry, entry.subject(), entry.reason(), fix, entry.summary());
  }

  /** The reason is left to the other sections, where the entry has a line in one. */
  String step(Entry entry) {
    boolean explainedBelow = entry.rejectsSubject() || entry.effect() == Effect.WARN_BEFORE;
    String what = isWorded(entry.summary()) ? entry.summary() : entry.subject();
    String reason = entry.chosen().map(Option::reason).orElse("");
    String text =
        explainedBelow || !isWorded(reason) || what.contains(reason)
            ? Markdown.prose(what)
            : Markdown.name(what) + ": " + Markdown.prose(reason);
    return "- " + (entry.day().isEmpty() ? "" : "[" + entry.day() + "] ") + text + mark(entry);
  }

  String rejectedPath(Entry entry) {
    List<String> lines = new ArrayList<>();
    if (entry.rejectsSubject()) {
      lines.add(noGo(entry));
    }
    entry.rejected().stream()
        .filter(option -> !entry.rejectsSubject() || !option.what().equals(entry.subject()))
        .limit(ALTERNATIVES)
        .forEach(option -> lines.add(line(entry, option.what(), option.reason())));
    List<String> when = entry.revisit().when().stream().filter(EntryLines::isWorded).toList();
    if (!when.isEmpty()) {
      String conditions = Markdown.prose(String.join("; ", when));
      lines.add("  " + language.say(Message.of("Re-evaluate when: {0}", conditions)));
    }
    return String.join("\n", lines);
  }

  String question(Entry entry) {
    return line(
        entry,
        entry.subject(),
        language.say(Objects.requireNonNull(aging.revisit().get(entry.id()))));
  }

  /** The name, with the first of the explanations that adds something to it. */
  private String line(Entry entry, String name, String... explanations) {
    for (String explanation : explanations) {
      if (isWorded(explanation) && !explanation.equals(name)) {
        return "- " + Markdown.name(name) + ": " + Markdown.prose(explanation) + mark(entry);
      }
    }
    return "- " + Markdown.prose(name) + mark(entry);
  }

  private String mark(Entry entry) {
    return aging.stale().containsKey(entry.id()) ? " " + language.say(Message.of("(stale)")) : "";
  }

  private static boolean isWorded(String text) {
    return !text.isBlank() && !text.startsWith("[TODO");
  }
}
