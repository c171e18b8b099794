package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Labels;
import dev.cairn.cli.shell.Output;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.Conflict;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.EntryResult;
import dev.cairn.ports.result.ReviewItem;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** Prints an entry in full. */
final class EntryText {
  private EntryText() {}

  static void print(EntryResult result, Output output) {
    Entry entry = result.entry();
    output.line(0, Output.Style.HEADING, entry.subject());
    Labels labels = labels(entry.id(), entry, output);
    labels.add(Message.of("status"), result.status() + " · " + entry.origin().spelling());
    labels.add(Message.of("stale"), result.stale());
    labels.add(Message.of("revisit"), result.revisitDue());
    labels.add(
        entry.isConfirmed() ? Message.of("blocks") : Message.of("would block"), result.rules());
    labels.print(1);
    output.warn(result.warnings());
  }

  static void print(ReviewItem item, Output output) {
    Entry draft = item.staged().draft();
    output.heading(Message.verbatim(draft.subject()));
    Labels labels = labels(item.staged().id(), draft, output);
    labels.add(Message.of("waits because"), output.say(item.reason()));
    labels.add(Message.of("would block"), item.rules());
    item.phase()
        .ifPresent(phase -> labels.add(Message.of("would set the stage"), phase.spelling()));
    item.supersedes().forEach(old -> addSuperseded(old, labels));
    labels.print(1);
  }

  static void print(Conflict conflict, ProjectMemory memory, Output output) {
    Entry entry = conflict.entry();
    output.heading(Message.of("Conflict: {0}", entry.subject()));
    Labels labels = labels(entry.id(), entry, output);
    labels.add(Message.of("would block"), memory.entry(entry.id()).rules());
    conflict.opposed().forEach(old -> addSuperseded(old, labels));
    labels.print(1);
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
    labels.add(Message.of("user said"), entry.source().userSaid());
    labels.add(Message.of("record"), entry.source().decisionRecords());
    labels.add(Message.of("files"), entry.files());
    labels.add(Message.of("commits"), entry.commits());
    labels.add(Message.of("revisit when"), entry.revisit().when());
    labels.add(Message.of("supersedes"), entry.relations().supersedes());
    labels.add(Message.of("note"), entry.health().reason());
    labels.add(
        Message.of("recorded"), LocalDate.ofInstant(entry.createdAt(), ZoneOffset.UTC).toString());
    return labels;
  }
}
