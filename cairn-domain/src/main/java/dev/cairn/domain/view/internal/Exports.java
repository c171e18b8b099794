package dev.cairn.domain.view.internal;

import dev.cairn.domain.export.Export;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.layer.internal.LayerPin;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes entries in full, for readers that have no Cairn. The frame is English for everybody, so
 * that teammates do not rewrite each other's files.
 */
public final class Exports {
  /** Some hosts take such a word in their instructions for a file to read in. */
  private static final Pattern IMPORT = Pattern.compile("(?<![\\w`])@[^\\s`]*[\\w/]");

  private enum Heading {
    NO_GO("Do not use or propose"),
    CONSTRAINTS("Constraints"),
    DECISIONS("Decisions"),
    DEBT("Accepted debt"),
    PITFALLS("Pitfalls");

    private final String text;

    Heading(String text) {
      this.text = text;
    }

    static Heading of(Entry entry) {
      if (entry.type() == EntryType.DEBT) {
        return DEBT;
      }
      return switch (entry.effect()) {
        case AVOID_SUGGESTION -> NO_GO;
        case REQUIRE_REVIEW -> CONSTRAINTS;
        case PREFER_APPROACH -> DECISIONS;
        case WARN_BEFORE -> PITFALLS;
      };
    }
  }

  private Exports() {}

  /**
   * A person's own layer is never written into a project, and a lesson with no reason is only
   * history.
   */
  public static Export of(Export.Format format, List<Entry> binding, List<Message> warnings) {
    List<Entry> entries =
        binding.stream()
            .filter(entry -> !Ids.layerOf(entry.id()).equals(LayerPin.USER))
            .filter(entry -> entry.origin() != Origin.GIT || !entry.reason().isEmpty())
            .filter(
                entry -> format != Export.Format.ADR || entry.source().decisionRecords().isEmpty())
            .sorted(
                Comparator.comparing((Entry entry) -> !entry.isConfirmed())
                    .thenComparing(Entry::createdAt)
                    .thenComparing(Entry::id))
            .toList();
    Map<String, String> documents = new TreeMap<>();
    switch (format) {
      case AGENTS_MD -> documents.put("AGENTS.md", instructions(entries));
      case JSON -> documents.put(Export.JSON_FILE, json(entries));
      case ADR -> entries.forEach(entry -> documents.put(fileName(entry), record(entry)));
    }
    return new Export(documents, entries.size(), warnings);
  }

  private static String instructions(List<Entry> entries) {
    StringBuilder text = new StringBuilder("## What this project has learned\n\n");
    text.append(
        "`cairn export` rewrites this section. Before you go against a confirmed entry, ask the user.\n");
    Map<Heading, List<Entry>> sections =
        entries.stream()
            .collect(Collectors.groupingBy(Heading::of, TreeMap::new, Collectors.toList()));
    sections.forEach(
        (heading, members) -> {
          text.append("\n### ").append(heading.text).append("\n\n");
          for (Entry entry : members) {
            text.append("- ")
                .append(literal(entry.subject()))
                .append(entry.isConfirmed() ? " (confirmed)\n" : "\n");
            parts(entry)
                .forEach(
                    (label, items) ->
                        text.append("  - " + label + ": " + String.join("; ", items) + "\n"));
          }
        });
    return text.toString();
  }

  private static String record(Entry entry) {
    StringBuilder text = new StringBuilder("<!-- " + Export.NOTICE + " -->\n\n# ");
    text.append(entry.rejectsSubject() ? "Do not use: " : "").append(literal(entry.subject()));
    text.append("\n\n- Status: accepted")
        .append(entry.isConfirmed() ? "\n" : ", not confirmed by a person\n");
    text.append(entry.day().isEmpty() ? "" : "- Date: " + entry.day() + "\n");
    text.append("- Kind: ")
        .append(entry.isGotcha() ? "pitfall" : entry.type().spelling())
        .append('\n');
    parts(entry)
        .forEach(
            (label, items) ->
                text.append(
                    "\n## "
                        + label
                        + "\n\n"
                        + (items.size() > 1 ? "- " : "")
                        + String.join("\n- ", items)
                        + "\n"));
    return text.toString();
  }

  private static Map<String, List<String>> parts(Entry entry) {
    Map<String, List<String>> parts = new LinkedHashMap<>();
    parts.put(
        "Summary",
        literals(List.of(entry.summary().equals(entry.subject()) ? "" : entry.summary())));
    parts.put(
        "Chosen",
        literals(
            entry
                .chosen()
                .map(Option::what)
                .filter(what -> !entry.subject().contains(what))
                .stream()
                .toList()));
    parts.put(entry.isGotcha() ? "Cause" : "Why", literals(List.of(entry.reason())));
    parts.put(entry.isGotcha() ? "Fix" : "What to do", literals(List.of(entry.instruction())));
    parts.put(
        "Rejected",
        literals(
            Lists.map(
                entry.alternatives(),
                it -> it.what() + (it.reason().isEmpty() ? "" : " — " + it.reason()))));
    parts.put("Forbidden", Lists.map(entry.forbid(), DisplayText::codeSpan));
    parts.put("Files", Lists.map(entry.files(), DisplayText::codeSpan));
    parts.put("Revisit when", literals(entry.revisit().when()));
    parts.values().removeIf(List::isEmpty);
    return parts;
  }

  /** One entry to a line, so that a diff shows which changed. */
  private static String json(List<Entry> entries) {
    return entries.stream()
        .map(
            entry ->
                "\n"
                    + Json.write(
                        EntryFormat.write(entry).putIfAny("layer", Ids.layerOf(entry.id())),
                        Language.ENGLISH))
        .collect(
            Collectors.joining(
                ",", "{\"notice\":\"" + Export.NOTICE + "\",\"entries\":[", "\n]}\n"));
  }

  /** Numbers would shift as entries come and go, and collide across branches. */
  private static String fileName(Entry entry) {
    return Ids.stable("", entry.createdAt(), entry.subject(), entry.id())
            .substring(1)
            .replace('_', '-')
        + ".md";
  }

  private static List<String> literals(List<String> texts) {
    return Lists.filter(Lists.map(texts, Exports::literal), text -> !text.isEmpty());
  }

  private static String literal(String text) {
    return IMPORT.matcher(Markdown.whole(text).replace("](", "]\\(")).replaceAll("`$0`");
  }
}
