package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Output;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.EntryResult;
import java.util.List;
import java.util.Optional;

/** Asks a person for the correction of an entry, value by value, and saves it at the end. */
final class EditDialogue {
  private EditDialogue() {}

  static EntryResult run(String id, ProjectMemory memory, Answers answers, Output output) {
    Entry entry = memory.entry(id).entry();
    output.remark(answers.howToRevise());
    List<String> lost = entry.alternatives().stream().map(Option::what).toList();
    return memory.edit(
        id,
        new EntryEdit(
            answers.revise(Message.of("Subject"), entry.subject()),
            answers.revise(Message.of("Reason"), entry.reason()),
            entry.isGotcha() || !entry.instruction().isEmpty()
                ? answers.revise(Message.of("What to do"), entry.instruction())
                : Optional.empty(),
            answers.revise(Message.of("Domain"), entry.domain()),
            revise(answers, Message.of("Rejected alternatives"), lost),
            revise(answers, Message.of("Revisit when"), entry.revisit().when()),
            revise(answers, Message.of("Rules"), entry.forbid()),
            Optional.empty(),
            Optional.empty()));
  }

  private static Optional<List<String>> revise(
      Answers answers, Message label, List<String> present) {
    return answers
        .revise(label, String.join("; ", present))
        .map(answer -> List.of(answer.split("[;；]", -1)));
  }
}
