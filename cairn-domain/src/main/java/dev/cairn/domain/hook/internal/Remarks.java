package dev.cairn.domain.hook.internal;

import dev.cairn.domain.check.Finding;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.List;
import java.util.Optional;

/** Words a hook's answers. Stored text follows a bullet, so only Cairn's own words start a line. */
record Remarks(TokenCounter tokens, Language language) {
  static final int MOST_LINES = 5;

  private static final int LONGEST_ADVICE = 200;

  /** A summary that is no longer than "Do not ever use X" only repeats its subject. */
  private static final int WORDS_OF_A_BAN = 16;

  /** The parts that are not empty, each on lines of its own. */
  static String joined(String... parts) {
    StringBuilder text = new StringBuilder();
    for (String part : parts) {
      text.append(text.isEmpty() || part.isEmpty() ? "" : "\n").append(part.stripTrailing());
    }
    return text.toString();
  }

  String say(Message message) {
    return language.say(message);
  }

  /** As many of the first entries as can be said in {@code budget} tokens, and at least one. */
  List<ServedEntry> fitting(List<ServedEntry> entries, int budget) {
    int count = entries.size();
    while (count > 1
        && tokens.count(entries(Message.verbatim(""), entries.subList(0, count))) > budget) {
      count--;
    }
    return entries.subList(0, count);
  }

  String entries(Message heading, List<ServedEntry> entries) {
    StringBuilder text = new StringBuilder(entries.isEmpty() ? "" : say(heading));
    for (ServedEntry entry : entries) {
      text.append('\n').append(line(entry, List.of()));
    }
    return text.toString();
  }

  String findings(Message heading, List<Finding> findings) {
    StringBuilder text = new StringBuilder(say(heading));
    for (Finding finding : Lists.first(findings, MOST_LINES)) {
      String file = finding.location().file();
      StringBuilder line = new StringBuilder(file.isEmpty() ? "" : file + ": ");
      line.append(say(finding.grounds()));
      add(line, Message.of("do"), Text.excerpt(adviceOf(finding.entry()), LONGEST_ADVICE));
      text.append("\n- ").append(Text.oneLine(line + " [" + finding.entry().id() + "]"));
    }
    return text.toString();
  }

  /** The advice, and how to record that the user decides against the entries. */
  String orRecord(Message advice, List<String> ids) {
    if (ids.isEmpty()) {
      return say(advice);
    }
    Message record =
        Message.of(
            "If the user knows this and wants it anyway, go ahead and record that: `cairn decide TEXT --why REASON --supersedes {0}`",
            ids.size() == 1 ? Text.oneLine(ids.get(0)) : "ID");
    return say(advice) + " " + say(record);
  }

  String line(ServedEntry entry, List<String> rules) {
    boolean pitfall = entry.section() == Section.PITFALLS;
    StringBuilder line = new StringBuilder(say(entry.headline()));
    add(line, Message.of("what"), entry.summary());
    add(line, pitfall ? Message.of("cause") : Message.of("why"), entry.reason());
    add(line, pitfall ? Message.of("fix") : Message.of("do"), entry.instruction());
    for (Option lost : entry.rejected()) {
      String why = lost.reason().isEmpty() ? "" : " — " + lost.reason();
      add(line, Message.of("rejected"), lost.what() + why);
    }
    add(line, Message.of("blocks"), String.join(", ", rules));
    add(line, Message.of("stale"), entry.stale());
    add(line, Message.of("revisit"), entry.revisit());
    return "- " + Text.oneLine(line + " [" + entry.origin().spelling() + " " + entry.id() + "]");
  }

  /** What the project does instead, where a finding's own words do not say it. */
  private static String adviceOf(Entry entry) {
    String chosen = entry.chosen().map(Option::what).orElse("");
    if (!entry.instruction().isEmpty()) {
      return entry.instruction();
    } else if (!entry.subject().contains(chosen)) {
      return chosen;
    }
    boolean saysMore =
        entry.learnedFrom().isEmpty()
            && entry.summary().length() > entry.subject().length() + WORDS_OF_A_BAN;
    return saysMore ? entry.summary() : "";
  }

  private void add(StringBuilder line, Message label, Optional<Message> value) {
    add(line, label, value.map(language::say).orElse(""));
  }

  private void add(StringBuilder line, Message label, String value) {
    if (!value.isEmpty()) {
      line.append(" | ").append(say(label)).append(": ").append(value);
    }
  }
}
