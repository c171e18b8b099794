package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.cli.shell.Window;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.EntryResults;
import dev.cairn.ports.result.EntryTable;
import java.util.List;

/** {@code cairn memory}. */
public final class MemoryCommand implements Command {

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
  private final Parameter ids;
  private final FilterOptions filters;
  private final Parameter status;
  private final Parameter stale;
  private final EditOptions edit;
  private final Parameter layer;

  public MemoryCommand(Syntax syntax) {
    action =
        syntax.optionalArgument(
            "ACTION",
            Message.of("list (the default), show, edit, confirm, archive, restore or promote"));
    ids =
        syntax.arguments(
            "ID",
            Message.of(
                "The entry, or any unique part of its id. Several go with confirm, archive and restore"));
    filters = new FilterOptions(syntax);
    status =
        syntax.option(
            "--status", "STATUS", Message.of("Only this status: active, superseded or archived"));
    stale = syntax.flag("--stale", Message.of("Only what may be out of date"));
    edit = new EditOptions(syntax);
    layer = syntax.option("--to", "LAYER", Message.of("With promote: user, or a shared layer"));
    syntax.example("cairn memory list --type rejection --match cache");
    syntax.example(
        "cairn memory edit ID --reason \"Nobody here can run it\" --forbid dependency:kafkajs");
    syntax.example("cairn memory confirm ID ID");
  }

  @Override
  public int run(Invocation call) {
    Action chosen = action.choice(Action.values()).orElse(Action.LIST);
    refuseWhatDoesNotFit(chosen);
    ProjectMemory memory = call.memory();
    return switch (chosen) {
      case LIST -> list(memory, call);
      case SHOW -> call.print(memory.entry(ids.text()), EntryText::print);
      case EDIT -> call.print(edit.apply(ids.text(), call), EntryText::print);
      case CONFIRM -> print(memory.confirmAll(ids.values()), call);
      case ARCHIVE -> print(memory.archiveAll(ids.values(), edit.reasonToArchive()), call);
      case RESTORE -> print(memory.restoreAll(ids.values()), call);
      case PROMOTE -> call.print(memory.layers().promote(ids.text(), layer.text()));
    };
  }

  private void refuseWhatDoesNotFit(Action chosen) {
    int count = ids.values().size();
    if (chosen == Action.LIST && count > 0) {
      throw CairnException.refused(Message.of("list takes no id."));
    } else if (chosen != Action.LIST && count == 0) {
      throw CairnException.refused(
          Message.of("{0} needs an id. See `cairn memory list`.", chosen.spelling()));
    } else if (count > 1 && List.of(Action.SHOW, Action.EDIT, Action.PROMOTE).contains(chosen)) {
      throw CairnException.refused(Message.of("{0} takes one id at a time.", chosen.spelling()));
    } else if (layer.isSet() != (chosen == Action.PROMOTE)) {
      throw CairnException.refused(Message.of("promote needs --to, and no other action takes it."));
    } else if (chosen != Action.LIST) {
      edit.refuseUnlessEditing(chosen == Action.EDIT || chosen == Action.ARCHIVE);
      filters.refuseBesideIds(status, stale);
    }
  }

  private int list(ProjectMemory memory, Invocation call) {
    EntryTable table =
        memory.entries(filters.filter(edit.domainToList(), status.choice(Status.values())));
    return call.print(
        stale.isSet() ? table.onlyStale() : table,
        (rows, output) -> EntryRows.print(rows, Window.columns(call.terminal()), output));
  }

  private int print(EntryResults changed, Invocation call) {
    return ids.values().size() == 1
        ? call.print(changed.entries().get(0), EntryText::print)
        : call.print(changed, EntryRows::print);
  }
}
