package dev.cairn.store.markdown;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.format.internal.BytesIn;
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
          remember(parse(SavedText.bytesOf(path)));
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
      Optional<byte[]> bytes = edited(saved, removed);
      if (bytes.isPresent()) {
        if (bytes.get().length > SavedText.MAX_BYTES) {
          throw Faults.full(path);
        }
        ParsedFile after = parse(bytes.get());
        after.require(saved.keySet());
        AtomicFiles.write(path, bytes.get());
        remember(after);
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

  private Optional<byte[]> edited(Map<String, Object> saved, Set<String> removed)
      throws IOException {
    return parse(SavedText.bytesOf(path)).edit(saved, removed);
  }

  private ParsedFile parse(byte[] bytes) throws RefusedFileException {
    return new ParsedFile(path, file, bytes, parsed());
  }

  private void remember(ParsedFile version) {
    parsed = version.contents();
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
