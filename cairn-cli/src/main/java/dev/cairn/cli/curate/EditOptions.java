package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Input;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.EntryResult;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A correction of an entry, from options or from a person's answers. */
final class EditOptions {
  private static final String CLEAR = "-";

  private final Parameter subject;
  private final Parameter reason;
  private final Parameter instruction;
  private final Parameter domain;
  private final Parameter rejected;
  private final Parameter revisit;
  private final Parameter forbid;
  private final Parameter keywords;
  private final Parameter files;

  EditOptions(Syntax syntax) {
    subject = syntax.option("--what", "TEXT", Message.of("With edit: the new subject"));
    reason =
        syntax.option(
            "--reason",
            "TEXT",
            Message.of("With edit: the new reason. With archive: why it no longer holds"));
    instruction = syntax.option("--fix", "TEXT", Message.of("With edit: what to do about it"));
    domain = syntax.option("--domain", "NAME", Message.of("With edit: the new domain"));
    rejected =
        syntax.repeatable(
            "--rejected",
            "OPTION",
            Message.of("With edit: the alternatives that lost; '' clears a list"));
    revisit =
        syntax.repeatable(
            "--revisit", "CONDITION", Message.of("With edit: the revisit conditions"));
    forbid = syntax.repeatable("--forbid", "RULE", Message.of("With edit: the rules for check"));
    keywords =
        syntax.repeatable(
            "--keyword",
            "PHRASE",
            Message.of("With edit: when it matters, in the words of a task"));
    files =
        syntax.repeatable("--file", "PATH", Message.of("With edit: the files that it is about"));
  }

  /** These options mean nothing to another action, and must not be lost silently. */
  void refuseUnlessEditing(boolean editing) {
    refuse(editing, given());
  }

  /** The one option that archiving takes. */
  String reasonToArchive() {
    refuse(false, all().filter(option -> option.isSet() && !option.equals(reason)).findFirst());
    return reason.text();
  }

  private static void refuse(boolean editing, Optional<Parameter> given) {
    if (!editing && given.isPresent()) {
      throw CairnException.refused(Message.of("{0} goes only with edit.", given.get().name()));
    }
  }

  EntryResult apply(String id, Invocation call) {
    ProjectMemory memory = call.memory();
    Entry entry = memory.entry(id).entry();
    if (given().isPresent()) {
      return memory.edit(id, fromOptions(call));
    } else if (call.mayAsk()) {
      return memory.edit(id, ask(entry, call));
    }
    throw CairnException.refused(Message.of("Say what to change, for instance with --reason."));
  }

  private Optional<Parameter> given() {
    return all().filter(Parameter::isSet).findFirst();
  }

  private Stream<Parameter> all() {
    return Stream.of(
        subject, reason, instruction, domain, rejected, revisit, forbid, keywords, files);
  }

  private EntryEdit fromOptions(Invocation call) {
    return new EntryEdit(
        subject.value(),
        reason.value(),
        instruction.value(),
        domain.value(),
        list(rejected),
        list(revisit),
        list(forbid),
        list(keywords),
        list(files).map(call::paths));
  }

  private static Optional<List<String>> list(Parameter parameter) {
    return parameter.isSet() ? Optional.of(parameter.values()) : Optional.empty();
  }

  private static EntryEdit ask(Entry entry, Invocation call) {
    call.output()
        .remark(
            Message.of(
                "Enter keeps a value, and - clears it. Separate the items of a list with ;"));
    Input input = call.input();
    Optional<String> subject = changed(input, Message.of("Subject"), entry.subject());
    Optional<String> reason = changed(input, Message.of("Reason"), entry.reason());
    Optional<String> domain = changed(input, Message.of("Domain"), entry.domain());
    return new EntryEdit(
        subject,
        reason,
        Optional.empty(),
        domain,
        changed(
            input,
            Message.of("Rejected alternatives"),
            entry.alternatives().stream().map(Option::what).toList()),
        changed(input, Message.of("Revisit when"), entry.revisit().when()),
        changed(input, Message.of("Rules"), entry.forbid()),
        Optional.empty(),
        Optional.empty());
  }

  private static Optional<List<String>> changed(Input input, Message label, List<String> present) {
    return changed(input, label, String.join("; ", present))
        .map(answer -> List.of(answer.split("[;；]", -1)));
  }

  private static Optional<String> changed(Input input, Message label, String present) {
    return Optional.of(input.ask(label, present, answer -> answer))
        .filter(answer -> !answer.equals(present))
        .map(answer -> answer.equals(CLEAR) ? "" : answer);
  }
}
