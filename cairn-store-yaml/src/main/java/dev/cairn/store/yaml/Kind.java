package dev.cairn.store.yaml;

import dev.cairn.domain.format.BytesIn;
import dev.cairn.domain.format.BytesOut;
import dev.cairn.domain.format.ConfigFormat;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.format.RecordBytes;
import dev.cairn.domain.format.SessionFormat;
import dev.cairn.domain.format.SignalFormat;
import dev.cairn.domain.format.StageFormat;
import dev.cairn.domain.format.StagedFormat;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.trust.StagedEntry;
import java.util.Map;

/**
 * The kinds of record, with the place and the codecs of each. Switches stand in for a table of
 * method references, each of which would cost time at every start.
 */
enum Kind {
  // First, so that a store in a newer format is refused before anything else is read.
  CONFIG("config"),
  STATE("state"),
  ENTRY("memory"),
  STAGED("staged"),
  SIGNAL("signals"),
  SESSION("sessions");

  private final String place;

  Kind(String place) {
    this.place = place;
  }

  /** The name of the kind's folder, or of its single file without the extension. */
  String place() {
    return place;
  }

  boolean hasFolder() {
    return this != CONFIG && this != STATE;
  }

  String idOf(Object record) {
    return switch (this) {
      case CONFIG, STATE -> place;
      case ENTRY -> ((Entry) record).id();
      case STAGED -> ((StagedEntry) record).id();
      case SIGNAL -> ((Signal) record).id();
      case SESSION -> ((SessionRecord) record).id();
    };
  }

  Object fromTree(Map<String, ?> tree, String fallbackId) {
    return switch (this) {
      case CONFIG -> ConfigFormat.read(tree);
      case STATE -> StageFormat.read(tree);
      case ENTRY -> EntryFormat.read(tree, fallbackId);
      case STAGED -> StagedFormat.read(tree, fallbackId);
      case SIGNAL -> SignalFormat.read(tree, fallbackId);
      case SESSION -> SessionFormat.read(tree, fallbackId);
    };
  }

  Object fromBytes(BytesIn in) {
    return switch (this) {
      case CONFIG -> RecordBytes.readConfig(in);
      case STATE -> RecordBytes.readStage(in);
      case ENTRY -> RecordBytes.readEntry(in);
      case STAGED -> RecordBytes.readStaged(in);
      case SIGNAL -> RecordBytes.readSignal(in);
      case SESSION -> RecordBytes.readSession(in);
    };
  }

  void toBytes(BytesOut out, Object record) {
    switch (this) {
      case CONFIG -> RecordBytes.write(out, (Config) record);
      case STATE -> RecordBytes.write(out, (Stage) record);
      case ENTRY -> RecordBytes.write(out, (Entry) record);
      case STAGED -> RecordBytes.write(out, (StagedEntry) record);
      case SIGNAL -> RecordBytes.write(out, (Signal) record);
      case SESSION -> RecordBytes.write(out, (SessionRecord) record);
    }
  }
}
