package dev.cairn.domain.check;

import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A report in a forge's Markdown, in which nothing that a user wrote is markup, a link or a
 * mention.
 */
record ReviewComment(CheckReport report, Language language) {
  /** Four sections of this stay below the 65,536 characters of a comment on GitHub. */
  private static final int SECTION_LENGTH = 12_000;

  private static final int MOST_ITEMS = 25;
  private static final int PLACES_SHOWN = 5;
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|~&$#]");

  /** Forges find these after reading the escapes, so only a zero-width space breaks them up. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "(?i)[@#!~%&$](?=[\\w\"\\P{ASCII}])|:(?=//|[\\w+-]+:)|\\bgh-(?=\\d)|\\bwww(?=\\.)");

  String text() {
    StringBuilder text = new StringBuilder();
    section(
        text,
        Message.of("This change lifts confirmed rules"),
        Lists.map(report.liftings(), this::lifting));
    Map<String, List<Finding>> byEntry = new LinkedHashMap<>();
    report
        .findings()
        .forEach(
            it ->
                byEntry
                    .computeIfAbsent(it.entry().id() + it.blocks(), id -> new ArrayList<>())
                    .add(it));
    text.append("### Cairn: ").append(say(report.summary())).append("\n\n");
    items(text, Lists.map(byEntry.values(), this::findings));
    section(
        text,
        Message.of("What the project will remember"),
        Lists.map(report.otherChanges(), this::change));
    section(
        text, Message.of("Not checked"), Lists.map(report.gaps(), gap -> code(language.say(gap))));
    return text.toString().stripTrailing() + "\n";
  }

  private String lifting(MemoryChange change) {
    return titled(change.label(), change.subject())
        + " "
        + code(change.id())
        + "\n  - "
        + rules(change.liftedRules())
        + "\n  - "
        + (change.isExplained() ? say(change.verdict()) : language.say(change.verdict()))
        + armed(change);
  }

  private String change(MemoryChange change) {
    return titled(change.label(), change.subject())
        + (change.reason().isEmpty() ? "" : " — " + literal(Text.excerpt(change.reason(), 200)))
        + armed(change);
  }

  private String armed(MemoryChange change) {
    return change.armedRules().isEmpty()
        ? ""
        : "\n  - " + say(Message.of("Now blocks")) + " " + rules(change.armedRules());
  }

  private String rules(List<String> rules) {
    return String.join(", ", Lists.map(Lists.first(rules, PLACES_SHOWN), ReviewComment::code))
        + (rules.size() > PLACES_SHOWN
            ? " " + say(Message.of("and {0} more", rules.size() - PLACES_SHOWN))
            : "");
  }

  private String findings(List<Finding> findings) {
    Finding first = findings.get(0);
    StringBuilder item =
        new StringBuilder(
            titled(
                first.blocks() ? Message.of("Blocker") : Message.of("Warning"),
                first.entry().subject()));
    item.append(first.reason().isEmpty() ? "" : " — " + literal(Text.excerpt(first.reason(), 300)));
    for (Finding finding : Lists.first(findings, PLACES_SHOWN)) {
      item.append("\n  - ")
          .append(
              code(report.folder() + finding.location().file() + ":" + finding.location().line()))
          .append(' ')
          .append(say(finding.what()));
    }
    if (findings.size() > PLACES_SHOWN) {
      item.append("\n  - ").append(say(Message.of("and {0} more", findings.size() - PLACES_SHOWN)));
    }
    if (!first.entry().instruction().isEmpty()) {
      item.append("\n  - ")
          .append(
              say(Message.of("What to do: {0}", Text.excerpt(first.entry().instruction(), 300))));
    }
    return item
        + "\n  - "
        + say(first.learned())
        + " "
        + code("cairn memory show " + DisplayText.shellWord(first.entry().id()));
  }

  private void section(StringBuilder text, Message title, List<String> items) {
    if (!items.isEmpty()) {
      text.append("### ").append(say(title)).append("\n\n");
      items(text, items);
    }
  }

  private void items(StringBuilder text, List<String> items) {
    int end = text.length() + SECTION_LENGTH;
    int shown = 0;
    while (shown < Math.min(items.size(), MOST_ITEMS)
        && text.length() + items.get(shown).length() < end) {
      text.append("- ").append(items.get(shown++)).append('\n');
    }
    if (shown < items.size()) {
      text.append("- ").append(say(Message.of("and {0} more", items.size() - shown))).append('\n');
    }
    text.append(items.isEmpty() ? "" : "\n");
  }

  private String titled(Message label, String subject) {
    return "**" + say(label) + "** · " + literal(Text.excerpt(subject, 120));
  }

  private String say(Message message) {
    return literal(language.say(message));
  }

  /** It never starts a line, so the marks that open a block need no escape. */
  private static String literal(String text) {
    String unlinked = REFERENCE.matcher(Text.oneLine(text)).replaceAll("$0\u200B");
    return MARKUP.matcher(unlinked).replaceAll("\\\\$0");
  }

  private static String code(String text) {
    return DisplayText.codeSpan(Text.excerpt(text, 300));
  }
}
