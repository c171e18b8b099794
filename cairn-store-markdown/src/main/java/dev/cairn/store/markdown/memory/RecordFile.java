package dev.cairn.store.markdown.memory;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.format.MalformedRecord;
import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.Checksum;
import dev.cairn.files.FileFaults;
import dev.cairn.files.FileKeys;
import dev.cairn.files.FileStamp;
import dev.cairn.files.MalformedText;
import dev.cairn.files.RefusedFileException;
import dev.cairn.store.markdown.text.Outline;
import dev.cairn.store.markdown.text.SavedText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One file of records, parsed again only when its bytes differ from those that were cached. */
final class RecordFile<T> {
  private final Layout<T> layout;
  private final RecordCodec<T> codec;
  private final Path path;
  private final Cache cache;
  private FileStamp stamp = FileStamp.UNKNOWN;
  private @Nullable FileRecords<T> parsed;
  private FileRecords<T> lastRead = FileRecords.empty();
  private boolean cacheIsBehind;

  RecordFile(Path path, Layout<T> layout, Cache cache) {
    this.path = path;
    this.layout = layout;
    this.cache = cache;
    codec = layout.codec();
  }

  Path path() {
    return path;
  }

  /** What the file holds now. */
  FileRecords<T> read() {
    FileStamp now = FileStamp.of(path);
    try {
      if (!now.matches(stamp)) {
        long digest = Checksum.of(path);
        if (digest == Checksum.OF_NOTHING) {
          parsed = FileRecords.empty();
        } else if (digest != parsed().digest()) {
          remember(parse(SavedText.bytesOf(path)).contents());
        }
        stamp = now;
      }
      lastRead =
          isEmptyDocument(parsed())
              ? skipped(new Damage(path.toString(), 0, FileFaults.EMPTY))
              : parsed();
    } catch (IOException e) {
      lastRead = skipped(FileFaults.unreadable(path, e));
    }
    return lastRead;
  }

  FileRecords<T> lastRead() {
    return lastRead;
  }

  /** Saves some records and removes others, in one write. The caller holds the lock. */
  void write(List<T> records, Set<String> removed) {
    Map<String, T> saved = new LinkedHashMap<>();
    records.forEach(record -> saved.put(codec.idOf(record), record));
    try {
      byte[] before = SavedText.bytesOf(path);
      if (removed.isEmpty() && appended(before, saved)) {
        return;
      }
      Optional<byte[]> bytes = parse(before).edit(saved, removed);
      if (bytes.isPresent()) {
        refuseIfFull(bytes.get());
        ParsedFile<T> after = parse(bytes.get());
        after.require(saved.keySet());
        AtomicFiles.write(path, bytes.get());
        remember(after.contents());
      }
    } catch (IOException e) {
      throw FileFaults.notWritten(path, e);
    } catch (MalformedText e) {
      throw CairnException.refused(e.in(path).describe());
    }
  }

  /** The slips in the file as it is now. One that is damaged has none: it is named as that. */
  List<Damage> slips() {
    try {
      Outline outline = new Outline(SavedText.read(path).lines());
      List<Damage> slips = new ArrayList<>(layout.slips(path.toString(), outline));
      layout.slots(outline).forEach(slot -> slips.addAll(secretsIn(slot)));
      return slips;
    } catch (IOException | MalformedText | MalformedRecord e) {
      return List.of();
    }
  }

  private List<Damage> secretsIn(Layout.Slot<T> slot) {
    try {
      return codec.secretsIn(slot.read(), path.toString(), slot.from() + 1);
    } catch (MalformedText | MalformedRecord e) {
      return List.of(); // it is named as damage
    }
  }

  void updateCache() {
    if (cacheIsBehind) {
      cache.write(cacheName(), parsed().toBytes(codec));
      cacheIsBehind = false;
    }
  }

  /**
   * Adds new rows to a table that is known and whole, parsing only its tail. False if it cannot.
   */
  private boolean appended(byte[] before, Map<String, T> saved) throws IOException {
    FileRecords<T> known = parsed();
    if (!(layout instanceof DecisionTable)
        || known.records().isEmpty()
        || !known.damage().isEmpty()
        || known.digest() != Checksum.of(before)
        || known.records().stream().map(codec::idOf).anyMatch(saved::containsKey)) {
      return false;
    }
    Optional<byte[]> tail = TableTail.of(before);
    if (tail.isEmpty()) {
      return false;
    }
    ParsedFile<T> end = new ParsedFile<>(path, layout, tail.get(), FileRecords.empty());
    // A table in a code block looks the same from here, but its rows are no records.
    if (!end.contents()
        .records()
        .equals(known.records().subList(known.records().size() - 1, known.records().size()))) {
      return false;
    }
    byte[] grown = end.edit(saved, Set.of()).orElse(tail.get());
    int kept = tail.get().length;
    if (!Arrays.equals(grown, 0, kept, tail.get(), 0, kept)) {
      return false; // The rows did not go to the very end.
    }
    ParsedFile<T> added = new ParsedFile<>(path, layout, grown, FileRecords.empty());
    added.require(saved.keySet());
    byte[] after =
        ByteBuffer.allocate(before.length + grown.length - kept)
            .put(before)
            .put(grown, kept, grown.length - kept)
            .array();
    refuseIfFull(after);
    AtomicFiles.write(path, after);
    remember(known.continuedBy(added.contents(), Checksum.of(after)));
    return true;
  }

  /** An editor that failed to save leaves one, and a config must not pass for the default then. */
  private boolean isEmptyDocument(FileRecords<T> contents) {
    return layout instanceof JsonDocument
        && contents.records().isEmpty()
        && contents.damage().isEmpty()
        && Files.exists(path);
  }

  private FileRecords<T> skipped(Damage damage) {
    return new FileRecords<>(
        Ids.hash(damage.cause().toString()), List.of(), List.of(), List.of(damage));
  }

  private void refuseIfFull(byte[] bytes) {
    if (bytes.length > SavedText.MAX_BYTES) {
      throw CairnException.refused(
          Message.of(
              "{0} would be over {1} MB. Move the older part elsewhere.",
              path.toString(), SavedText.MAX_BYTES >> 20));
    }
  }

  private ParsedFile<T> parse(byte[] bytes) throws RefusedFileException {
    return new ParsedFile<>(path, layout, bytes, parsed());
  }

  private void remember(FileRecords<T> version) {
    parsed = version;
    stamp = FileStamp.UNKNOWN;
    cacheIsBehind = true;
  }

  /** The last version that was parsed, by any process. */
  private FileRecords<T> parsed() {
    if (parsed == null) {
      parsed =
          cache
              .read(cacheName())
              .map(bytes -> FileRecords.read(new BytesIn(bytes), codec, path))
              .orElse(FileRecords.empty());
    }
    return parsed;
  }

  private String cacheName() {
    return "home-" + FileKeys.stemOf(path.getFileName().toString()).toLowerCase(Locale.ROOT);
  }
}
