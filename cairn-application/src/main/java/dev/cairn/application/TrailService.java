package dev.cairn.application;

import dev.cairn.domain.hook.AgentSession;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.hook.HookEvent;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.OpenItems;
import dev.cairn.domain.trail.internal.Trail;
import dev.cairn.domain.trail.internal.TrailWriter;
import dev.cairn.domain.trail.internal.Trails;
import dev.cairn.ports.result.Receipt;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keeps the trail of each session, and hands on what may hold beyond it. */
record TrailService(
    SessionPorts ports,
    SessionLessons lessons,
    ProjectLocation location,
    Checkout checkout,
    LastReading reading,
    Clock clock) {
  static boolean isOn(HookEvent.Switch wanted, Inventory inventory) {
    // A config that cannot be read may be one that switches this off.
    return !inventory.memory().hasDamagedConfig()
        && !wanted.isOff(inventory.memory().config().map(Config::hooksOff).orElse(Set.of()));
  }

  /** Notes an event. Of a subagent, only the edits count. */
  void follow(AgentSession agent, HookEvent event, Inventory inventory) {
    if (agent.id().isEmpty() || !counts(event, agent) || !isOn(HookEvent.Switch.TRAIL, inventory)) {
      return;
    }
    Cache.Turn turn = ports.files().takeTurn();
    try (turn) {
      Instant now = clock.instant();
      Trails trails = new Trails(ports.files());
      Optional<Trail> known = trails.of(agent.id());
      Trail trail = known.orElseGet(() -> trails.begin(agent.id(), now));
      TrailWriter writer = new TrailWriter(trail, location::relative, now);
      String transcript = agent.isSubagent() ? "" : agent.transcript();
      String branch = checkout.head().map(Head::branch).orElse("");
      writer.place(agent.agent(), transcript, ports.worktree(), branch);
      writer.seen(agent.headless(), ports.transcripts());
      note(event, agent, writer);
      lessons.keep(trail, writer.observations(ports.worktrees()::hold));
      trails.save(trail);
      if (known.isEmpty()) {
        lessons.dropWhatIsTooOld();
      }
    }
  }

  /** A session whose start is not known takes the place of all before it. */
  void sessionEnded(List<String> unresolved, Inventory inventory) {
    if (isOn(HookEvent.Switch.TRAIL, inventory)) {
      Cache.Turn turn = ports.files().takeTurn();
      try (turn) {
        Instant now = clock.instant();
        new OpenItems(ports.files(), ports.worktree())
            .sessionEnded(reading.bootedAt().orElse(now), unresolved, now);
      }
    }
  }

  Receipt forget() {
    int count = new Trails(ports.files()).eraseEverything(ports.transcripts(), clock.instant());
    return new Receipt(
        Message.of(
            "Erased all that was kept of this project's sessions (trails: {0}). To keep no more, set hooks.trail to false in its config.",
            count),
        List.of());
  }

  /** Commands come too often to slow each down, and the transcript has them. */
  private static boolean counts(HookEvent event, AgentSession agent) {
    return agent.isSubagent()
        ? event instanceof HookEvent.Edit
        : !(event instanceof HookEvent.Shell || event instanceof HookEvent.Failure);
  }

  private static void note(HookEvent event, AgentSession agent, TrailWriter writer) {
    if (event instanceof HookEvent.Prompt prompt) {
      writer.prompted(prompt.text());
    } else if (event instanceof HookEvent.Overheard overheard) {
      writer.prompted(overheard.text());
    } else if (event instanceof HookEvent.Edit edit) {
      writer.edited(Lists.map(edit.files(), FileEdit::path));
    } else if (event instanceof HookEvent.Task task) {
      writer.tasked(task.text());
    } else if (event instanceof HookEvent.Answer answer) {
      writer.answered(answer.text());
    } else if (event instanceof HookEvent.Stop) {
      writer.answered(agent.lastAnswer());
      writer.stopped();
    }
  }
}
