package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Invocation;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trust.Conflict;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.ReviewItem;
import dev.cairn.ports.result.ReviewQueue;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Puts each waiting item to a person. Every ruling is saved at once, so they can stop anywhere. */
final class ReviewDialogue {
  private final Invocation call;
  private final EditOptions edit;
  private final ProjectMemory memory;
  private final Set<String> skipped = new HashSet<>();

  ReviewDialogue(Invocation call, EditOptions edit) {
    this.call = call;
    this.edit = edit;
    memory = call.memory();
  }

  void run() {
    Optional<String> id = showNext();
    while (id.isPresent() && ruleOn(id.get())) {
      id = showNext();
    }
    ReviewQueue left = memory.reviewQueue();
    call.output().line(ReviewCommand.counts(left));
    call.output().warn(left.warnings());
  }

  /** Reads the queue afresh, because one ruling can settle or change other items. */
  private Optional<String> showNext() {
    ReviewQueue queue = memory.reviewQueue();
    for (ReviewItem item : queue.staged()) {
      if (!skipped.contains(item.staged().id())) {
        EntryText.print(item, call.output());
        return Optional.of(item.staged().id());
      }
    }
    for (Conflict conflict : queue.conflicts()) {
      if (!skipped.contains(conflict.entry().id())) {
        EntryText.print(conflict, memory, call.output());
        return Optional.of(conflict.entry().id());
      }
    }
    return Optional.empty();
  }

  /** False when the person wants to stop. */
  private boolean ruleOn(String id) {
    String answer =
        call.input().ask(Message.of("[a]ccept, [e]dit, [s]kip, [d]elete or [q]uit?")).orElse("q");
    switch (answer.toLowerCase(Locale.ROOT)) {
      case "a", "accept" -> ReviewCommand.print(memory.accept(List.of(id)), memory, call.output());
      case "d", "delete" -> ReviewCommand.print(memory.reject(List.of(id)), memory, call.output());
      case "e", "edit" -> edit(id);
      case "s", "skip", "" -> skipped.add(id);
      case "q", "quit" -> {
        return false;
      }
      default -> call.output().remark(Message.of("Answer a, e, s, d or q."));
    }
    return true;
  }

  private void edit(String id) {
    try {
      call.output().warn(edit.apply(id, call).warnings());
    } catch (CairnException e) {
      call.output().fail(e.explanation());
    }
  }
}
