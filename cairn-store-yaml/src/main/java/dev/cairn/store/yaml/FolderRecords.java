package dev.cairn.store.yaml;

import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.files.FileKeys;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The records in some files, one for each id, and the files that were skipped.
 *
 * @param digest follows the files' names and text
 */
record FolderRecords<T>(List<T> records, List<Damage> damage, long digest) {
  static <T> FolderRecords<T> of(RecordFolder<T> folder, List<StoredFile<T>> files) {
    Map<String, StoredFile<T>> holders = new HashMap<>(files.size() * 2);
    List<T> records = new ArrayList<>(files.size());
    List<Damage> damage = new ArrayList<>();
    long digest = 0;
    for (StoredFile<T> file : files) {
      digest = Long.rotateLeft(digest, 5) * 31 + file.digest();
      T record = file.record();
      if (record == null) {
        damage.add(Objects.requireNonNull(file.damage()));
        continue;
      }
      String id = folder.codec().idOf(record);
      StoredFile<T> rival = holders.putIfAbsent(id, file);
      if (rival == null) {
        records.add(record);
      } else if (isNamedAfter(id, file)) {
        holders.put(id, file);
        records.set(records.lastIndexOf(rival.record()), record);
        damage.add(duplicate(folder, rival, file));
      } else {
        damage.add(duplicate(folder, file, rival));
      }
    }
    return new FolderRecords<>(List.copyOf(records), damage, digest);
  }

  /** Of the files with this id, the one that counts: that named after it, else the first. */
  static <T> @Nullable StoredFile<T> holderOf(
      String id, RecordFolder<T> folder, List<StoredFile<T>> files) {
    StoredFile<T> holder = null;
    for (StoredFile<T> file : files) {
      if (folder.holds(file, id) && (holder == null || isNamedAfter(id, file))) {
        holder = file;
      }
    }
    return holder;
  }

  Optional<T> only() {
    return records.isEmpty() ? Optional.empty() : Optional.of(records.get(0));
  }

  private static boolean isNamedAfter(String id, StoredFile<?> file) {
    return file.key().equals(FileKeys.keyFor(id, RecordFolder.YAML));
  }

  private static Damage duplicate(
      RecordFolder<?> folder, StoredFile<?> skipped, StoredFile<?> holder) {
    return new Damage(
        folder.shown(skipped.key()),
        0,
        Message.of(
            "It has the same id as {0}. Give it an id of its own, or delete it.",
            folder.shown(holder.key())));
  }
}
