package dev.cairn.application;

import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.PastFile;
import dev.cairn.domain.trail.Step;
import dev.cairn.domain.trail.internal.Trail;
import dev.cairn.domain.trail.internal.TrailWriter;
import dev.cairn.domain.trail.internal.passage.PrivatePassages;
import dev.cairn.ports.result.Receipt;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Takes in the sessions that took place before Cairn was there. They leave passages, and no trail.
 */
record PastService(SessionPorts ports, ProjectLocation location, Clock clock) {
  /** The oldest first. */
  List<PastFile> find() {
    List<String> roots = Lists.map(ports.worktrees().all(), Worktrees.Worktree::root);
    return ports.transcripts().pastOf(roots, ports.worktrees()::hold).stream()
        .sorted(Comparator.comparing(PastFile::writtenAt))
        .toList();
  }

  Receipt takeIn(List<PastFile> files) {
    PrivatePassages passages = new PrivatePassages(ports.files(), clock.instant());
    int before = passages.all().size();
    for (PastFile file : files) {
      takeIn(file, passages);
    }
    int added = Math.max(0, passages.all().size() - before);
    return new Receipt(
        Message.counted(added, "Took in {0} new passage.", "Took in {0} new passages."), List.of());
  }

  /** Each file has a turn of its own, and none while it is read, so that hooks are not held up. */
  private void takeIn(PastFile file, PrivatePassages passages) {
    Trail trail = Trail.begin(file.location(), file.writtenAt());
    TrailWriter writer = new TrailWriter(trail, location::relative, file.writtenAt());
    List<String> notes = new ArrayList<>();
    ports
        .transcripts()
        .readWhole(
            file,
            step -> {
              if (step instanceof Step.Note note) {
                notes.add(note.text());
              } else {
                writer.take(step);
              }
            });
    Cache.Turn turn = ports.files().takeTurn();
    try (turn) {
      passages.keep(writer.observations(ports.worktrees()::hold), file.location());
      notes.forEach(note -> passages.keepNote(note, file.writtenAt()));
    }
  }
}
