package dev.cairn.store.yaml;

import dev.cairn.domain.format.internal.RecordKind;

/** The kinds of record, with the place of each. */
enum Kind {
  // First, so that a store in a newer format is refused before anything else is read.
  CONFIG("config", RecordKind.CONFIG),
  STATE("state", RecordKind.STAGE),
  ENTRY("memory", RecordKind.ENTRY),
  STAGED("staged", RecordKind.STAGED),
  SIGNAL("signals", RecordKind.SIGNAL),
  SESSION("sessions", RecordKind.SESSION);

  private final String place;
  private final RecordKind records;

  Kind(String place, RecordKind records) {
    this.place = place;
    this.records = records;
  }

  /** The name of the kind's folder, or of its single file without the extension. */
  String place() {
    return place;
  }

  boolean hasFolder() {
    return this != CONFIG && this != STATE;
  }

  RecordKind records() {
    return records;
  }

  String idOf(Object record) {
    return hasFolder() ? records.idOf(record) : place;
  }
}
