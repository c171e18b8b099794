package dev.cairn.store.yaml;

import dev.cairn.domain.format.internal.RecordCodecs;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Additions;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.files.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads versions of a store that are not on disk. What two of them share is parsed once. */
public final class StoreTexts {
  private static final Path ROOT = Path.of(".cairn");
  private static final String ENTRIES = "memory/";

  private final Kind<Config> config =
      new Kind<>(new RecordFolder<>(ROOT, "config", RecordCodecs.CONFIG), new HashMap<>());
  private final Kind<Entry> entries =
      new Kind<>(new RecordFolder<>(ROOT, ENTRIES, RecordCodecs.ENTRY), new HashMap<>());

  private record Kind<T>(RecordFolder<T> folder, Map<String, StoredFile<T>> parsed) {
    FolderRecords<T> read(Map<String, byte[]> files, String prefix) {
      List<StoredFile<T>> stored = new ArrayList<>();
      files.forEach(
          (path, bytes) -> {
            if (path.startsWith(prefix)) {
              String key = path.substring(path.indexOf('/') + 1);
              // What the store itself would skip must not count here.
              String text =
                  bytes.length > RecordFolder.MAX_BYTES
                      ? ""
                      : TextFile.decode(bytes).orElse(TextFile.EMPTY).text();
              stored.add(
                  parsed.computeIfAbsent(key + "/" + text, unused -> folder.parse(key, text)));
            }
          });
      return FolderRecords.of(folder, stored);
    }
  }

  /** The config and the entries in these files, which are given by their paths in the store. */
  public Memory read(Map<String, byte[]> files) {
    FolderRecords<Config> settings = config.read(files, "config");
    FolderRecords<Entry> records = entries.read(files, ENTRIES);
    return new Memory(
        Long.toHexString(settings.digest() * 31 + records.digest()),
        settings.only(),
        Optional.empty(),
        Additions.folded(records.records()),
        List.of(),
        List.of(),
        List.of(),
        Lists.concat(settings.damage(), records.damage()));
  }
}
