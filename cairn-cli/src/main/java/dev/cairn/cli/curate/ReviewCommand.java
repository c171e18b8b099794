package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Labels;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.ReviewQueue;
import dev.cairn.ports.result.ReviewResult;

/** {@code cairn review}. */
public final class ReviewCommand implements Command {
  private enum Action implements Spelled {
    LIST,
    ACCEPT,
    REJECT,
    EDIT
  }

  private final Parameter action;
  private final Parameter ids;
  private final EditOptions edit;

  public ReviewCommand(Syntax syntax) {
    action =
        syntax.optionalArgument(
            "ACTION",
            Message.of("list, accept, reject or edit; with none, a terminal asks item by item"));
    ids = syntax.arguments("ID", Message.of("The staged items, or entries in conflict"));
    edit = new EditOptions(syntax);
    syntax.example("cairn review");
    syntax.example("cairn review accept ID");
  }

  @Override
  public int run(Invocation call) {
    Action chosen = action.choice(Action.values()).orElse(Action.LIST);
    edit.refuseUnlessEditing(chosen == Action.EDIT);
    refuseWrongIds(chosen);
    ProjectMemory memory = call.memory();
    if (!action.isSet() && call.mayAsk()) {
      new ReviewDialogue(call, edit).run();
      return DONE;
    }
    return switch (chosen) {
      case LIST -> call.print(memory.reviewQueue(), (queue, out) -> list(queue, memory, out));
      case ACCEPT ->
          call.print(memory.accept(ids.values()), (done, out) -> print(done, memory, out));
      case REJECT ->
          call.print(memory.reject(ids.values()), (done, out) -> print(done, memory, out));
      case EDIT -> call.print(edit.apply(ids.text(), call), EntryText::print);
    };
  }

  static Message counts(ReviewQueue queue) {
    return Message.of(
        "Waiting for review: {0}. In conflict: {1}.",
        queue.staged().size(), queue.conflicts().size());
  }

  static void print(ReviewResult result, ProjectMemory memory, Output output) {
    for (ReviewResult.Ruling ruling : result.rulings()) {
      output.line(ruling.outcome());
      Labels labels = new Labels(output);
      ruling
          .enforcement()
          .ifPresent(
              it -> EntryText.addEnforcement(memory.entry(ruling.entryId()).entry(), it, labels));
      labels.print(1);
    }
    output.warn(result.warnings());
  }

  private void refuseWrongIds(Action chosen) {
    int count = ids.values().size();
    if (chosen == Action.LIST && count > 0) {
      throw CairnException.refused(Message.of("list takes no id."));
    } else if (chosen != Action.LIST && count == 0) {
      throw CairnException.refused(
          Message.of("{0} needs an id. See `cairn review list`.", chosen.spelling()));
    } else if (chosen == Action.EDIT && count > 1) {
      throw CairnException.refused(Message.of("edit takes one id at a time."));
    }
  }

  private static void list(ReviewQueue queue, ProjectMemory memory, Output output) {
    output.line(counts(queue));
    queue.staged().forEach(item -> EntryText.print(item, output));
    queue.conflicts().forEach(conflict -> EntryText.print(conflict, memory, output));
    if (!queue.staged().isEmpty() || !queue.conflicts().isEmpty()) {
      output.blankLine();
      output.line(
          Message.of("Rule on each with `cairn review accept ID` or `cairn review reject ID`."));
    }
    output.warn(queue.warnings());
  }
}
