package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Output;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.EntryFilter;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.ReviewQueue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** Puts each waiting item to a person. Every ruling is saved at once, so they can stop anywhere. */
final class ReviewDialogue {
  private final ProjectMemory memory;
  private final Output output;
  private final Answers answers;
  private final Deque<Step> steps = new ArrayDeque<>();

  private record Step(String id, boolean skipped) {}

  ReviewDialogue(ProjectMemory memory, Output output, Answers answers) {
    this.memory = memory;
    this.output = output;
    this.answers = answers;
  }

  void run(EntryFilter filter, boolean withUnconfirmed) {
    boolean goesOn = true;
    while (goesOn) {
      // Read afresh, because one ruling can settle or change other items.
      List<Question> open =
          Question.all(memory, filter, withUnconfirmed).stream()
              .filter(question -> !steps.contains(new Step(question.id(), true)))
              .toList();
      try {
        goesOn = open.isEmpty() ? offerUndo() : put(open.get(0), open.size());
      } catch (CairnException e) {
        output.fail(e.explanation());
        goesOn = answers.ask(Message.of("Press Enter to go on.")).isPresent();
      }
    }
    ReviewQueue left = memory.reviewQueue();
    output.line(ReviewCommand.counts(left));
    output.warn(left.warnings());
  }

  /** False when the person wants to stop. */
  private boolean put(Question question, int open) {
    output.blankLine();
    output.line(
        0, Output.Style.QUIET, Message.of("{0} of {1}", steps.size() + 1, steps.size() + open));
    question.show(memory, output);
    while (true) {
      switch (ask(Message.of("[a]ccept, [e]dit, [s]kip, [d]elete, [u]ndo or [q]uit?"))) {
        case "a", "accept" -> {
          question.accept(memory, output);
          steps.push(new Step(question.id(), false));
        }
        case "d", "delete" -> {
          question.delete(memory, output);
          steps.push(new Step(question.id(), false));
        }
        case "s", "skip", "" -> steps.push(new Step(question.id(), true));
        case "e", "edit" -> edit(question.id());
        case "u", "undo" -> undo();
        case "q", "quit" -> {
          return false;
        }
        default -> {
          output.remark(Message.of("Answer a, e, s, d, u or q."));
          continue;
        }
      }
      return true;
    }
  }

  /** The last answer can be a slip like any other. */
  private boolean offerUndo() {
    boolean wanted =
        !steps.isEmpty()
            && List.of("u", "undo").contains(ask(Message.of("That was all. [u]ndo or [q]uit?")));
    if (wanted) {
      undo();
    }
    return wanted;
  }

  private void undo() {
    Step last = steps.poll();
    if (last == null) {
      output.remark(Message.of("There is nothing to undo."));
    } else if (!last.skipped()) {
      ReviewCommand.print(memory.undo(List.of(last.id())), memory, output);
    }
  }

  private void edit(String id) {
    try {
      output.warn(EditDialogue.run(id, memory, answers, output).warnings());
    } catch (CairnException e) {
      output.fail(e.explanation());
    }
  }

  private String ask(Message question) {
    return answers.ask(question).orElse("q").toLowerCase(Locale.ROOT);
  }
}
