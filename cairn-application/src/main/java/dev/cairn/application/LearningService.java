package dev.cairn.application;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.evidence.Evidence;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.learning.Distiller;
import dev.cairn.domain.learning.Learned;
import dev.cairn.domain.learning.LearningPlan;
import dev.cairn.domain.learning.LearningRun;
import dev.cairn.domain.learning.Material;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.learning.Submission;
import dev.cairn.domain.learning.internal.Marking;
import dev.cairn.domain.learning.internal.ReadingLog;
import dev.cairn.domain.learning.internal.RunTally;
import dev.cairn.domain.learning.internal.Shelf;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.ports.result.SignalResult;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Hands passages to a model, and takes in what it made of them. */
record LearningService(
    MemoryTransactions memory,
    Supplier<Evidence> repository,
    SessionLessons sessions,
    ReadingLog log,
    ReportService reports,
    ProjectLocation location,
    Checkout checkout,
    TokenCounter tokens) {

  Reading next(Material material, int budget) {
    return shelf(material).next(budget, tokens);
  }

  Learned submit(Submission submission) {
    return submit(submission, Lists.map(List.of(Material.values()), this::shelf));
  }

  /** Entries are written first: a crash in between has a passage read again, and loses nothing. */
  private Learned submit(Submission submission, List<Shelf> shelves) {
    Marking marking = new Marking(submission, shelves, location.intake(), checkout);
    List<SignalResult> routed = reports.routeCited(marking.accepted());
    if (!marking.read().isEmpty()) {
      log.add(marking.read());
    }
    Set<Message> warnings = new LinkedHashSet<>(marking.warnings());
    routed.forEach(result -> warnings.addAll(result.warnings()));
    return new Learned(
        Lists.map(routed, it -> new Learned.Written(it.id(), it.level(), it.subject())),
        marking.refused(),
        shelf(marking.material()).unread(),
        List.copyOf(warnings));
  }

  /** Each answer is saved before the next is asked for, so a run can be stopped at any time. */
  LearningRun run(Distiller model, LearningPlan plan) {
    RunTally tally = new RunTally(plan);
    Optional<Message> failure = Optional.empty();
    while (failure.isEmpty()) {
      Reading reading = next(plan.material(), tally.nextBudget());
      if (!tally.admit(reading)) {
        break;
      }
      try {
        Submission answer = RunTally.confinedTo(reading, model.distil(reading));
        tally.add(reading, submit(answer, List.of(shelf(plan.material()))));
      } catch (CairnException e) {
        failure = Optional.of(e.explanation());
      }
    }
    return tally.ended(shelf(plan.material()).unread(), failure);
  }

  private Shelf shelf(Material material) {
    return switch (material) {
      case REPOSITORY -> {
        Evidence evidence = repository.get();
        Inventory inventory = memory.read();
        yield Shelf.ofRepository(evidence, inventory.stored(), inventory.staged(), log.read());
      }
      case SESSIONS -> sessions.shelf();
      case ENTRIES -> Shelf.ofEntries(memory.read().active(), log.read());
    };
  }
}
