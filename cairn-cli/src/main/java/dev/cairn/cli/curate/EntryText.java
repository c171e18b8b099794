package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Labels;
import dev.cairn.cli.shell.Output;
import dev.cairn.domain.check.Enforcement;
import dev.cairn.domain.learning.Provenance;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.Conflict;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.EntryResult;
import dev.cairn.ports.result.ReviewItem;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints an entry in full. */
final class EntryText {
  private EntryText() {}

  static void print(EntryResult result, Output output) {
    Entry entry = result.entry();
    output.line(0, Output.Style.HEADING, entry.subject());
    Labels labels = labels(entry.id(), entry, output);
    labels.add(Message.of("status"), result.status() + " · " + entry.origin().spelling());
    labels.add(Message.of("layer"), result.layer());
    result.history().forEach(event -> labels.add(Message.of("history"), line(event)));
    labels.add(Message.of("stale"), result.stale());
    labels.add(Message.of("revisit"), result.revisitDue());
    if (entry.isActive()) {
      addEnforcement(entry, result.enforcement(), labels);
    }
    labels.print(1);
    output.warn(result.warnings());
  }

  static void print(ReviewItem item, Output output) {
    Entry draft = item.staged().draft();
    output.line(0, Output.Style.HEADING, draft.subject());
    Labels labels = labels(item.staged().id(), draft, output);
    labels.add(Message.of("waits because"), output.say(item.reason()));
    if (item.phase().isEmpty()) {
      addBlocks(Message.of("would block"), item.enforcement(), labels);
      labels.add(Message.of("could block"), item.enforcement().impliedRules());
    }
    item.phase()
        .ifPresent(phase -> labels.add(Message.of("would set the stage"), phase.spelling()));
    item.supersedes().forEach(old -> addSuperseded(old, labels));
    labels.print(1);
  }

  static void print(Conflict conflict, ProjectMemory memory, Output output) {
    Entry entry = conflict.entry();
    output.line(0, Output.Style.HEADING, Message.of("Conflict: {0}", entry.subject()));
    Labels labels = labels(entry.id(), entry, output);
    addBlocks(Message.of("would block"), memory.entry(entry.id()).enforcement(), labels);
    conflict.opposed().forEach(old -> addSuperseded(old, labels));
    labels.print(1);
  }

  /** Says what the entry blocks, even if that is nothing, and how to make it block more. */
  static void addEnforcement(Entry entry, Enforcement enforcement, Labels labels) {
    addBlocks(
        entry.isConfirmed() ? Message.of("blocks") : Message.of("would block"),
        enforcement,
        labels);
    if (!enforcement.impliedRules().isEmpty()) {
      // An edit replaces the list, so the command repeats the rules that there are.
      String options =
          Stream.concat(entry.forbid().stream(), enforcement.impliedRules().stream())
              .map(rule -> " --forbid " + DisplayText.shellWord(rule))
              .collect(Collectors.joining());
      labels.add(Message.of("could block"), enforcement.impliedRules());
      labels.add(
          Message.of("to add that"),
          "cairn memory edit " + DisplayText.shellWord(entry.id()) + options);
    }
  }

  private static String line(EntryEvent event) {
    String day = LocalDate.ofInstant(event.at(), ZoneOffset.UTC).toString();
    return String.join(" ", day, event.action(), event.by().isEmpty() ? "" : "· " + event.by())
            .strip()
        + (event.reason().isEmpty() ? "" : " — " + event.reason());
  }

  private static void addBlocks(Message label, Enforcement enforcement, Labels labels) {
    if (enforcement.blocks().isEmpty()) {
      labels.add(label, Optional.of(Message.of("nothing; agents are only told of it")));
    }
    enforcement.blocks().forEach(rule -> labels.add(label, Optional.of(rule)));
  }

  private static void addSuperseded(Entry old, Labels labels) {
    labels.add(Message.of("would supersede"), old.id() + " (" + old.subject() + ")");
  }

  private static Labels labels(String id, Entry entry, Output output) {
    Labels labels = new Labels(output);
    labels.add(Message.of("id"), id);
    labels.add(
        Message.of("kind"),
        String.join(" · ", entry.type().spelling(), entry.domain(), entry.scope().spelling()));
    labels.add(Message.of("what"), entry.summary().equals(entry.subject()) ? "" : entry.summary());
    labels.add(entry.isGotcha() ? Message.of("cause") : Message.of("why"), entry.reason());
    labels.add(entry.isGotcha() ? Message.of("fix") : Message.of("do"), entry.instruction());
    entry.alternatives().forEach(lost -> labels.add(Message.of("rejected"), lost));
    Provenance.of(entry)
        .ifPresent(it -> labels.add(Message.of("cite"), it.cite() + ": “" + it.quote() + "”"));
    labels.add(Message.of("user said"), entry.source().userSaid());
    labels.add(Message.of("record"), entry.source().decisionRecords());
    labels.add(Message.of("files"), entry.files());
    labels.add(Message.of("commits"), entry.commits());
    labels.add(Message.of("revisit when"), entry.revisit().when());
    labels.add(Message.of("supersedes"), entry.relations().supersedes());
    labels.add(Message.of("note"), entry.health().reason());
    labels.add(Message.of("recorded"), entry.day());
    return labels;
  }
}
