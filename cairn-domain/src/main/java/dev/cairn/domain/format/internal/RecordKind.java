package dev.cairn.domain.format.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.ConfigFormat;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.format.SessionFormat;
import dev.cairn.domain.format.SignalFormat;
import dev.cairn.domain.format.StageFormat;
import dev.cairn.domain.format.StagedFormat;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.StagedEntry;
import java.util.Map;

/**
 * The kinds of record in a store, with the codecs of each. Switches stand in for a table of method
 * references, each of which would cost time at every start.
 */
public enum RecordKind {
  CONFIG,
  STAGE,
  ENTRY,
  STAGED,
  SIGNAL,
  SESSION;

  /** A store has one config and one stage, so each has its kind's name for an id. */
  public String idOf(Object record) {
    return switch (this) {
      case CONFIG, STAGE -> name();
      case ENTRY -> ((Entry) record).id();
      case STAGED -> ((StagedEntry) record).id();
      case SIGNAL -> ((Signal) record).id();
      case SESSION -> ((SessionRecord) record).id();
    };
  }

  /**
   * Reads a record, which has {@code fallbackId} if it names no id of its own.
   *
   * @throws dev.cairn.domain.format.MalformedRecord if the tree is no record of this kind
   */
  public Object fromTree(Map<String, ?> tree, String fallbackId) {
    return switch (this) {
      case CONFIG -> ConfigFormat.read(tree);
      case STAGE -> StageFormat.read(tree);
      case ENTRY -> EntryFormat.read(tree, fallbackId);
      case STAGED -> StagedFormat.read(tree, fallbackId);
      case SIGNAL -> SignalFormat.read(tree, fallbackId);
      case SESSION -> SessionFormat.read(tree, fallbackId);
    };
  }

  public Tree toTree(Object record) {
    return switch (this) {
      case CONFIG -> ConfigFormat.write((Config) record);
      case STAGE -> StageFormat.write((Stage) record);
      case ENTRY -> EntryFormat.write((Entry) record);
      case STAGED -> StagedFormat.write((StagedEntry) record);
      case SIGNAL -> SignalFormat.write((Signal) record);
      case SESSION -> SessionFormat.write((SessionRecord) record);
    };
  }

  public Object fromBytes(BytesIn in) {
    return switch (this) {
      case CONFIG -> RecordBytes.readConfig(in);
      case STAGE -> RecordBytes.readStage(in);
      case ENTRY -> RecordBytes.readEntry(in);
      case STAGED -> RecordBytes.readStaged(in);
      case SIGNAL -> RecordBytes.readSignal(in);
      case SESSION -> RecordBytes.readSession(in);
    };
  }

  public void toBytes(BytesOut out, Object record) {
    switch (this) {
      case CONFIG -> RecordBytes.write(out, (Config) record);
      case STAGE -> RecordBytes.write(out, (Stage) record);
      case ENTRY -> RecordBytes.write(out, (Entry) record);
      case STAGED -> RecordBytes.write(out, (StagedEntry) record);
      case SIGNAL -> RecordBytes.write(out, (Signal) record);
      case SESSION -> RecordBytes.write(out, (SessionRecord) record);
    }
  }
}
