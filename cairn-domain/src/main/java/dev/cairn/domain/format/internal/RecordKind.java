package dev.cairn.domain.format.internal;

import dev.cairn.domain.codec.internal.Codec;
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
import java.util.function.BiFunction;
import java.util.function.Function;

/** A kind of record in a store: how it is named, and how it becomes a tree and bytes. */
public record RecordKind<T>(
    Function<T, String> id,
    BiFunction<Map<String, ?>, String, T> reader,
    Function<T, Tree> writer,
    Codec<T> codec) {
  // A store has one config and one stage, so the id of each is fixed.
  public static final RecordKind<Config> CONFIG =
      new RecordKind<>(
          config -> "config",
          (tree, id) -> ConfigFormat.read(tree),
          ConfigFormat::write,
          Codec.of(RecordCodecs::write, RecordCodecs::readConfig));
  public static final RecordKind<Stage> STAGE =
      new RecordKind<>(
          stage -> "state",
          (tree, id) -> StageFormat.read(tree),
          StageFormat::write,
          Codec.of(RecordCodecs::write, RecordCodecs::readStage));
  public static final RecordKind<Entry> ENTRY =
      new RecordKind<>(
          Entry::id,
          EntryFormat::read,
          EntryFormat::write,
          Codec.of(EntryCodec::write, EntryCodec::read));
  public static final RecordKind<StagedEntry> STAGED =
      new RecordKind<>(
          StagedEntry::id,
          StagedFormat::read,
          StagedFormat::write,
          Codec.of(RecordCodecs::write, RecordCodecs::readStaged));
  public static final RecordKind<Signal> SIGNAL =
      new RecordKind<>(
          Signal::id,
          SignalFormat::read,
          SignalFormat::write,
          Codec.of(RecordCodecs::write, RecordCodecs::readSignal));
  public static final RecordKind<SessionRecord> SESSION =
      new RecordKind<>(
          SessionRecord::id,
          SessionFormat::read,
          SessionFormat::write,
          Codec.of(RecordCodecs::write, RecordCodecs::readSession));

  public String idOf(T record) {
    return id.apply(record);
  }

  /**
   * Reads a record, which has {@code fallbackId} if it names no id of its own.
   *
   * @throws dev.cairn.domain.format.MalformedRecord if the tree is no record of this kind
   */
  public T fromTree(Map<String, ?> tree, String fallbackId) {
    return reader.apply(tree, fallbackId);
  }

  public Map<String, ?> toTree(T record) {
    return writer.apply(record).toMap();
  }
}
