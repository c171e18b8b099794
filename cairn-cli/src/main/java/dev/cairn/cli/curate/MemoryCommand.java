package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.EntryList;
import java.util.List;

/** {@code cairn memory}. */
public final class MemoryCommand implements Command {
  private static final int SUBJECT_WIDTH = 70;

  private enum Action implements Spelled {
    LIST,
    SHOW,
    EDIT,
    CONFIRM,
    ARCHIVE,
    RESTORE,
    PROMOTE
  }

  private final Parameter action;
  private final Parameter id;
  private final EditOptions edit;
  private final Parameter layer;

  public MemoryCommand(Syntax syntax) {
    action =
        syntax.optionalArgument(
            "ACTION",
            Message.of("list (the default), show, edit, confirm, archive, restore or promote"));
    id = syntax.optionalArgument("ID", Message.of("The entry"));
    edit = new EditOptions(syntax);
    layer = syntax.option("--to", "LAYER", Message.of("With promote: user, or a shared layer"));
    syntax.example("cairn memory list");
    syntax.example(
        "cairn memory edit ID --reason \"Nobody here can run it\" --forbid dependency:kafkajs");
    syntax.example("cairn memory confirm ID");
  }

  @Override
  public int run(Invocation call) {
    Action chosen = action.choice(Action.values()).orElse(Action.LIST);
    edit.refuseUnlessEditing(chosen == Action.EDIT || chosen == Action.ARCHIVE);
    if (id.isSet() == (chosen == Action.LIST)) {
      throw CairnException.refused(
          id.isSet()
              ? Message.of("list takes no id.")
              : Message.of("{0} needs an id. See `cairn memory list`.", chosen.spelling()));
    }
    if (layer.isSet() != (chosen == Action.PROMOTE)) {
      throw CairnException.refused(Message.of("promote needs --to, and no other action takes it."));
    }
    ProjectMemory memory = call.memory();
    return switch (chosen) {
      case LIST -> call.print(memory.entries(), MemoryCommand::print);
      case SHOW -> call.print(memory.entry(id.text()), EntryText::print);
      case EDIT -> call.print(edit.apply(id.text(), call), EntryText::print);
      case CONFIRM -> call.print(memory.confirm(id.text()), EntryText::print);
      case ARCHIVE ->
          call.print(memory.archive(id.text(), edit.reasonToArchive()), EntryText::print);
      case PROMOTE -> call.print(memory.layers().promote(id.text(), layer.text()));
      case RESTORE -> call.print(memory.restore(id.text()), EntryText::print);
    };
  }

  private static void print(EntryList list, Output output) {
    if (list.entries().isEmpty()) {
      output.line(Message.of("There are no entries yet. Record one with `cairn decide`."));
    }
    output.table(0, list.entries().stream().map(MemoryCommand::row).toList());
    output.warn(list.warnings());
  }

  private static List<String> row(Entry entry) {
    return List.of(
        entry.id(),
        entry.type().spelling(),
        entry.domain(),
        entry.status().spelling(),
        entry.origin().spelling(),
        DisplayText.excerpt(entry.subject(), SUBJECT_WIDTH));
  }
}
