package dev.cairn.domain.hook.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.check.Finding;
import dev.cairn.domain.handoff.Boot;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedPassage;
import dev.cairn.domain.repository.Dependency;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** What the hooks ask of a project. Each is asked only when an answer needs it. */
public interface HookFacts {
  /** The keys under {@code hooks} that the config sets to false. */
  Set<String> switchedOff();

  /** {@code givenIds} are entries that the agent is given beside it. */
  Boot boot(boolean recap, int maxBytes, Set<String> givenIds);

  /** The active entries of every layer. */
  List<Entry> binding();

  /** Those, and every other standing lesson, as {@code check} takes them. */
  List<Entry> entries();

  Aging aging();

  /** The packages that the project has. */
  List<Dependency> declared();

  boolean isManifest(String path);

  /** What the agent said last, if the host tells. */
  String lastAnswer();

  Asides asides();

  ContextReply strongMatches(ContextRequest request, Set<String> excludedIds);

  /** The comments, pins and bans on the lines that an edit changes. */
  List<ServedPassage> touchedBy(FileEdit edit);

  /** What {@code check} says of an edit whose path is relative to the project. */
  List<Finding> findings(FileEdit edit);

  /** A path relative to the project's folder, if it was absolute and lies inside. */
  String relative(String path);

  /** When anyone last wrote to the handoff or reported something. */
  Instant lastRecorded();
}
