package dev.cairn.store.yaml;

import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The records in some files, one for each id, and the files that were skipped.
 *
 * @param digest follows the files' names and text
 */
record Contents(List<Object> records, List<Damage> damage, long digest) {
  static Contents of(RecordFolder folder, List<StoredFile> files) {
    Map<String, StoredFile> holders = new HashMap<>(files.size() * 2);
    List<Object> records = new ArrayList<>(files.size());
    List<Damage> damage = new ArrayList<>();
    long digest = 0;
    for (StoredFile file : files) {
      digest = Long.rotateLeft(digest, 5) * 31 + file.digest();
      if (file.content() instanceof Damage skipped) {
        damage.add(skipped);
        continue;
      }
      String id = folder.kind().idOf(file.content());
      StoredFile rival = holders.putIfAbsent(id, file);
      if (rival == null) {
        records.add(file.content());
      } else if (isNamedAfter(id, file)) {
        holders.put(id, file);
        records.set(records.lastIndexOf(rival.content()), file.content());
        damage.add(duplicate(folder, rival, file));
      } else {
        damage.add(duplicate(folder, file, rival));
      }
    }
    return new Contents(records, damage, digest);
  }

  /** Of the files with this id, the one that counts: that named after it, else the first. */
  static @Nullable StoredFile holderOf(String id, RecordFolder folder, List<StoredFile> files) {
    StoredFile holder = null;
    for (StoredFile file : files) {
      if (folder.holds(file, id) && (holder == null || isNamedAfter(id, file))) {
        holder = file;
      }
    }
    return holder;
  }

  <T> List<T> records(Class<T> type) {
    List<T> typed = new ArrayList<>(records.size());
    for (Object record : records) {
      typed.add(type.cast(record));
    }
    return List.copyOf(typed);
  }

  private static boolean isNamedAfter(String id, StoredFile file) {
    return file.key().equals(FileNames.keyFor(id, FileNames.YAML));
  }

  private static Damage duplicate(RecordFolder folder, StoredFile skipped, StoredFile holder) {
    return new Damage(
        folder.shown(skipped.key()),
        0,
        Message.of(
            "It has the same id as {0}. Give it an id of its own, or delete it.",
            folder.shown(holder.key())));
  }
}
