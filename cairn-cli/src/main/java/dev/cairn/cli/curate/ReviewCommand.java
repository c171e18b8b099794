package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Labels;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.EntryFilter;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.trust.Conflict;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.ReviewItem;
import dev.cairn.ports.result.ReviewQueue;
import dev.cairn.ports.result.ReviewResult;
import java.util.List;
import java.util.Optional;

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
  private final Parameter all;
  private final Parameter unconfirmed;
  private final FilterOptions filters;
  private final EditOptions edit;

  public ReviewCommand(Syntax syntax) {
    action =
        syntax.optionalArgument(
            "ACTION",
            Message.of("list, accept, reject or edit; with none, a terminal asks item by item"));
    ids =
        syntax.arguments(
            "ID",
            Message.of(
                "The staged items, or entries in conflict; any unique part of an id will do"));
    all =
        syntax.flag(
            "--all",
            Message.of("With accept or reject: every staged item that passes the filters"));
    unconfirmed =
        syntax.flag(
            "--unconfirmed", Message.of("Also ask about the entries that nobody has confirmed"));
    filters = new FilterOptions(syntax);
    edit = new EditOptions(syntax);
    syntax.example("cairn review");
    syntax.example("cairn review accept ID");
    syntax.example("cairn review accept --all --origin adr");
  }

  @Override
  public int run(Invocation call) {
    Action chosen = action.choice(Action.values()).orElse(Action.LIST);
    boolean asks = !action.isSet() && call.mayAsk();
    refuseWhatDoesNotFit(chosen, asks);
    ProjectMemory memory = call.memory();
    if (asks) {
      EntryFilter filter = filter();
      try (Answers answers = Answers.of(call)) {
        new ReviewDialogue(memory, call.output(), answers).run(filter, unconfirmed.isSet());
      }
      return DONE;
    }
    return switch (chosen) {
      case LIST -> call.print(queue(memory), (queue, out) -> list(queue, memory, out));
      case ACCEPT ->
          call.print(memory.accept(ids(memory)), (done, out) -> print(done, memory, out));
      case REJECT ->
          call.print(memory.reject(ids(memory)), (done, out) -> print(done, memory, out));
      case EDIT -> call.print(edit.apply(ids.text(), call), EntryText::print);
    };
  }

  private EntryFilter filter() {
    return filters.filter(edit.domainToList(), Optional.empty());
  }

  private ReviewQueue queue(ProjectMemory memory) {
    return memory.reviewQueue().passing(filter());
  }

  /** A conflict is never settled wholesale: both of its sides would be ruled on. */
  private List<String> ids(ProjectMemory memory) {
    return all.isSet()
        ? queue(memory).staged().stream().map(item -> item.staged().id()).toList()
        : ids.values();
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
    if (result.rulings().isEmpty()) {
      output.line(Message.of("No staged item passes the filters."));
    }
    output.warn(result.warnings());
  }

  private void refuseWhatDoesNotFit(Action chosen, boolean asks) {
    int count = ids.values().size();
    if (unconfirmed.isSet() && !asks) {
      throw CairnException.refused(
          Message.of(
              "--unconfirmed asks entry by entry, so it needs a terminal and no action. `cairn memory list --origin reported` lists such entries."));
    } else if (all.isSet() && chosen != Action.ACCEPT && chosen != Action.REJECT) {
      throw CairnException.refused(
          Message.of(
              "--all goes with accept or reject. To be asked about unconfirmed entries too, use --unconfirmed."));
    } else if (chosen == Action.LIST && count > 0) {
      throw CairnException.refused(Message.of("list takes no id."));
    } else if (chosen != Action.LIST && count == 0 && !all.isSet()) {
      throw CairnException.refused(
          Message.of("{0} needs an id. See `cairn review list`.", chosen.spelling()));
    } else if (chosen == Action.EDIT && count > 1) {
      throw CairnException.refused(Message.of("{0} takes one id at a time.", chosen.spelling()));
    } else if (count > 0) {
      edit.refuseUnlessEditing(chosen == Action.EDIT);
      filters.refuseBesideIds(all);
    }
  }

  private static void list(ReviewQueue queue, ProjectMemory memory, Output output) {
    output.line(counts(queue));
    for (ReviewItem item : queue.staged()) {
      output.blankLine();
      EntryText.print(item, output);
    }
    for (Conflict conflict : queue.conflicts()) {
      output.blankLine();
      EntryText.print(conflict, memory, output);
    }
    if (!queue.staged().isEmpty() || !queue.conflicts().isEmpty()) {
      output.blankLine();
      output.line(
          Message.of("Rule on each with `cairn review accept ID` or `cairn review reject ID`."));
    }
    output.warn(queue.warnings());
  }
}
