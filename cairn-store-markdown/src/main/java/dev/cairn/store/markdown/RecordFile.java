package dev.cairn.store.markdown;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Damage;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileStamp;
import dev.cairn.files.RefusedFileException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One file of records, parsed again only when its bytes differ from those that were cached. */
final class RecordFile {
  private final HomeFile file;
  private final Path path;
  private final Cache cache;
  private FileStamp stamp = FileStamp.UNKNOWN;
  private @Nullable Contents parsed;
  private boolean cacheIsBehind;

  RecordFile(Path folder, HomeFile file, Cache cache) {
    this.file = file;
    this.cache = cache;
    path = folder.resolve(file.fileName());
  }

  /** What the file holds now. */
  Contents read() {
    FileStamp now = FileStamp.of(path);
    try {
      if (!now.matches(stamp)) {
        long digest = Checksum.of(path);
        if (digest == Checksum.OF_NOTHING) {
          parsed = Contents.EMPTY;
        } else if (digest != parsed().digest()) {
          remember(parse(SavedText.bytesOf(path)).contents());
        }
        stamp = now;
      }
      return parsed();
    } catch (IOException e) {
      Damage damage = Faults.unreadable(path, e);
      return new Contents(
          Ids.hash(damage.cause().toString()), List.of(), List.of(), List.of(damage));
    }
  }

  /** Saves some records and removes others, in one write. The caller holds the lock. */
  void write(List<?> records, Set<String> removed) {
    Map<String, Object> saved = new LinkedHashMap<>();
    records.forEach(record -> saved.put(file.kind().idOf(record), record));
    try {
      byte[] before = SavedText.bytesOf(path);
      if (removed.isEmpty() && appended(before, saved)) {
        return;
      }
      Optional<byte[]> bytes = parse(before).edit(saved, removed);
      if (bytes.isPresent()) {
        refuseIfFull(bytes.get());
        ParsedFile after = parse(bytes.get());
        after.require(saved.keySet());
        AtomicFiles.write(path, bytes.get());
        remember(after.contents());
      }
    } catch (IOException e) {
      throw Faults.notWritten(path, e);
    } catch (Unreadable e) {
      throw CairnException.refused(e.in(path).describe());
    }
  }

  void updateCache() {
    if (cacheIsBehind) {
      cache.write(cacheName(), parsed().toBytes(file.kind()));
      cacheIsBehind = false;
    }
  }

  /**
   * Adds new rows to a table that is known and whole, parsing only its tail. False if it cannot.
   */
  private boolean appended(byte[] before, Map<String, Object> saved) throws IOException {
    Contents known = parsed();
    if (file != HomeFile.DECISIONS
        || known.records().isEmpty()
        || !known.damage().isEmpty()
        || known.digest() != Checksum.of(before)
        || known.records().stream().map(file.kind()::idOf).anyMatch(saved::containsKey)) {
      return false;
    }
    Optional<byte[]> tail = TableTail.of(before);
    if (tail.isEmpty()) {
      return false;
    }
    ParsedFile end = new ParsedFile(path, file, tail.get(), Contents.EMPTY);
    // A table in a code block looks the same from here, but its rows are no records.
    if (!end.contents()
        .records()
        .equals(known.records().subList(known.records().size() - 1, known.records().size()))) {
      return false;
    }
    byte[] grown = end.edit(saved, Set.of()).orElse(tail.get());
    int kept = tail.get().length;
    ParsedFile added = new ParsedFile(path, file, grown, Contents.EMPTY);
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

  private void refuseIfFull(byte[] bytes) {
    if (bytes.length > SavedText.MAX_BYTES) {
      throw Faults.full(path);
    }
  }

  private ParsedFile parse(byte[] bytes) throws RefusedFileException {
    return new ParsedFile(path, file, bytes, parsed());
  }

  private void remember(Contents version) {
    parsed = version;
    stamp = FileStamp.UNKNOWN;
    cacheIsBehind = true;
  }

  /** The last version that was parsed, by any process. */
  private Contents parsed() {
    if (parsed == null) {
      Optional<ByteBuffer> bytes = cache.read(cacheName());
      parsed =
          bytes.isPresent()
              ? Contents.read(new BytesIn(bytes.get()), file.kind(), path)
              : Contents.EMPTY;
    }
    return parsed;
  }

  private String cacheName() {
    return "home-" + file.name().toLowerCase(Locale.ROOT);
  }
}
