package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.EntryResult;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A correction of an entry, from options or from a person's answers. */
final class EditOptions {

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
    domain =
        syntax.option(
            "--domain",
            "NAME",
            Message.of("With edit: the new domain. Otherwise only this domain"));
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
    return only(reason);
  }

  /** The one option that a list takes. */
  String domainToList() {
    return only(domain);
  }

  private String only(Parameter wanted) {
    refuse(false, all().filter(option -> option.isSet() && !option.equals(wanted)).findFirst());
    return wanted.text();
  }

  private static void refuse(boolean editing, Optional<Parameter> given) {
    if (!editing && given.isPresent()) {
      throw CairnException.refused(Message.of("{0} goes only with edit.", given.get().name()));
    }
  }

  EntryResult apply(String id, Invocation call) {
    ProjectMemory memory = call.memory();
    memory.entry(id); // a wrong id is the first thing to say
    if (given().isPresent()) {
      return memory.edit(id, fromOptions(call));
    } else if (call.mayAsk()) {
      try (Answers answers = Answers.of(call)) {
        return EditDialogue.run(id, memory, answers, call.output());
      }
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
}
