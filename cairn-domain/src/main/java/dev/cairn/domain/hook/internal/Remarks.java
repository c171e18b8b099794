package dev.cairn.domain.hook.internal;

import dev.cairn.domain.check.Finding;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.recall.Section;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words a hook's answers. Stored text follows a bullet, so only Cairn's own words start a line. */
record Remarks(TokenCounter tokens, Language language) {
  static final int MOST_FINDINGS = 5;

  /** As many of the first entries as can be said in {@code budget} tokens. */
  List<ServedEntry> fitting(Message heading, List<ServedEntry> entries, int budget) {
    int count = entries.size();
    while (count > 0 && tokens.count(entries(heading, entries.subList(0, count))) > budget) {
      count--;
    }
    return entries.subList(0, count);
  }

  String entries(Message heading, List<ServedEntry> entries) {
    return list(heading, Lists.map(entries, this::line));
  }

  /** They name no way out: retiring a rule is for a person, not for the agent that it stops. */
  String findings(Message heading, List<Finding> findings) {
    List<String> lines = new ArrayList<>();
    for (Finding finding : Lists.first(findings, MOST_FINDINGS)) {
      String grounds = language.say(finding.grounds());
      lines.add(finding.location().file() + ": " + grounds + " [" + finding.entry().id() + "]");
    }
    return list(heading, lines);
  }

  String reminder() {
    return language.say(
        Message.of(
            "Cairn: files were edited for over 30 minutes and nothing was recorded. Leave a handoff: `cairn wrap` lists what to write down."));
  }

  private String list(Message heading, List<String> lines) {
    StringBuilder text = new StringBuilder(lines.isEmpty() ? "" : language.say(heading));
    for (String line : lines) {
      text.append("\n- ").append(Text.oneLine(line));
    }
    return text.toString();
  }

  private String line(ServedEntry entry) {
    boolean pitfall = entry.section() == Section.PITFALLS;
    StringBuilder line = new StringBuilder(language.say(entry.headline()));
    add(line, Message.of("what"), entry.summary());
    add(line, pitfall ? Message.of("cause") : Message.of("why"), entry.reason());
    add(line, pitfall ? Message.of("fix") : Message.of("do"), entry.instruction());
    for (Option lost : entry.rejected()) {
      String why = lost.reason().isEmpty() ? "" : " — " + lost.reason();
      add(line, Message.of("rejected"), lost.what() + why);
    }
    add(line, Message.of("stale"), entry.stale());
    add(line, Message.of("revisit"), entry.revisit());
    return line + " [" + entry.origin().spelling() + " " + entry.id() + "]";
  }

  private void add(StringBuilder line, Message label, Optional<Message> value) {
    add(line, label, value.map(language::say).orElse(""));
  }

  private void add(StringBuilder line, Message label, String value) {
    if (!value.isEmpty()) {
      line.append(" | ").append(language.say(label)).append(": ").append(value);
    }
  }
}
