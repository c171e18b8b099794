package dev.cairn.store.markdown;

import dev.cairn.domain.format.internal.RecordKind;
import dev.cairn.domain.memory.Entry;

/** The files of the home store. */
enum HomeFile {
  // First, so that a store in a newer format is refused before anything else is read.
  CONFIG("config.json", RecordKind.CONFIG),
  STAGE("stage.json", RecordKind.STAGE),
  DECISIONS("DECISIONS.md", RecordKind.ENTRY),
  GOTCHAS("GOTCHAS.md", RecordKind.ENTRY),
  STAGED("staged.jsonl", RecordKind.STAGED),
  SIGNALS("signals.jsonl", RecordKind.SIGNAL),
  SESSIONS("sessions.jsonl", RecordKind.SESSION);

  private final String fileName;
  private final RecordKind kind;

  HomeFile(String fileName, RecordKind kind) {
    this.fileName = fileName;
    this.kind = kind;
  }

  static HomeFile of(Entry entry) {
    return entry.isGotcha() ? GOTCHAS : DECISIONS;
  }

  String fileName() {
    return fileName;
  }

  RecordKind kind() {
    return kind;
  }

  /** Made on demand, because a read from the cache needs none. */
  Layout layout() {
    return switch (this) {
      case CONFIG, STAGE -> new JsonDocument(kind);
      case DECISIONS -> new DecisionTable();
      case GOTCHAS -> new GotchaList();
      case STAGED, SIGNALS, SESSIONS -> new JsonLines(kind);
    };
  }
}
