package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.Reversal;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.ports.result.ReviewResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Writes a person's rulings, and remembers how to take the latest ones back. */
final class Rulings {
  private static final int MOST = 10_000;

  private final MemoryTransactions memory;
  private final List<Made> latest = new ArrayList<>();

  private record Made(String id, Reversal reversal) {}

  private record Planned<T>(T result, Inventory before, Batch batch) {}

  Rulings(MemoryTransactions memory) {
    this.memory = memory;
  }

  /** Like {@link MemoryTransactions#update}, for a ruling on the item or entry {@code id}. */
  synchronized <T> T make(String id, BiFunction<Inventory, Batch, T> plan) {
    Planned<T> planned =
        memory.update((before, batch) -> new Planned<>(plan.apply(before, batch), before, batch));
    latest.add(
        new Made(
            id, Reversal.of(planned.batch().touched(), planned.before(), memory.read().memory())));
    if (latest.size() > MOST) {
      latest.remove(0);
    }
    return planned.result();
  }

  /** The last ruling goes first, since it may have built on the others. */
  synchronized ReviewResult undo(List<String> ids) {
    List<String> open = new ArrayList<>(ids);
    List<Made> chosen = new ArrayList<>();
    for (int at = latest.size() - 1; at >= 0; at--) {
      if (open.remove(latest.get(at).id())) {
        chosen.add(latest.get(at));
      }
    }
    if (!open.isEmpty()) {
      throw new CairnException(
          CairnException.Code.NOT_FOUND,
          Message.of(
              "No ruling on \"{0}\" was made in this run, so there is none to undo.",
              Text.excerpt(open.get(0), 80)));
    }
    List<ReviewResult.Ruling> undone = new ArrayList<>();
    for (Made ruling : chosen) {
      undone.add(memory.update((inventory, batch) -> takeBack(ruling, inventory, batch)));
      latest.remove(latest.lastIndexOf(ruling));
    }
    return new ReviewResult(undone, memory.read().skippedFiles());
  }

  private static ReviewResult.Ruling takeBack(Made ruling, Inventory inventory, Batch batch) {
    Reversal reversal = ruling.reversal();
    if (!reversal.fits(inventory.memory())) {
      throw CairnException.refused(
          Message.of(
              "What was ruled on {0} has changed since, so it was not undone. Change it with `cairn memory`.",
              ruling.id()));
    }
    reversal.entries().forEach(batch::save);
    reversal.items().forEach(batch::save);
    reversal.stage().ifPresent(batch::save);
    reversal.added().forEach(batch::withdraw);
    return new ReviewResult.Ruling(ruling.id(), Message.of("Undone."), "", List.of());
  }
}
