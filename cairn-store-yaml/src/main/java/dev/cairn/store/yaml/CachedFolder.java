package dev.cairn.store.yaml;

import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.store.Damage;
import dev.cairn.files.FileFaults;
import dev.cairn.files.FileKeys;
import dev.cairn.files.FileStamp;
import dev.cairn.files.FileStamps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files of one kind, kept in step with their folder at the price of one stat for each. */
final class CachedFolder<T> {
  private final RecordFolder<T> folder;
  private Listing<T> listing = Listing.empty();
  private List<String> leftovers = List.of();
  private @Nullable IOException unlistable;
  private @Nullable FolderRecords<T> contents;

  CachedFolder(Path root, String place, RecordCodec<T> codec) {
    folder = new RecordFolder<>(root, place, codec);
  }

  RecordCodec<T> codec() {
    return folder.codec();
  }

  void startFrom(Listing<T> cached) {
    listing = cached;
  }

  boolean reads(Path file) {
    return folder.reads(file);
  }

  List<Damage> slips() {
    return listing.files().stream().flatMap(file -> folder.slips(file.key()).stream()).toList();
  }

  Listing<T> listing() {
    return listing;
  }

  FolderRecords<T> contents() {
    if (contents == null) {
      contents =
          unlistable == null
              ? FolderRecords.of(folder, listing.files())
              : FolderRecords.of(folder, List.of(folder.unreadable("", unlistable)));
    }
    return contents;
  }

  /** Cheaper than {@link #contents} between two saves. */
  List<T> records() {
    List<T> records = new ArrayList<>(listing.files().size());
    for (StoredFile<T> file : listing.files()) {
      if (file.record() != null) {
        records.add(file.record());
      }
    }
    return records;
  }

  /** Catches up with the folder, and tells whether the listing changed. */
  boolean refresh() {
    long now = System.currentTimeMillis();
    FileStamp stamp = FileStamp.of(folder.path(), now);
    List<StoredFile<T>> known = listing.files();
    if (!stamp.matches(listing.folderStamp())) {
      known = relist();
      // The next process must list the folder too, or it would not learn of these.
      stamp = leftovers.isEmpty() && unlistable == null ? stamp : FileStamp.UNKNOWN;
    }
    boolean changed = known.size() != listing.files().size();
    List<StoredFile<T>> files = new ArrayList<>(known.size());
    FileStamps stamps = folder.stamps(known, now);
    for (int i = 0; i < known.size(); i++) {
      StoredFile<T> file = known.get(i);
      StoredFile<T> current = folder.current(file, stamps.get(i));
      changed |= current == null || !current.isSameAs(file);
      if (current != null) {
        files.add(current);
      }
    }
    contents = changed ? null : contents;
    changed |= stamp.bits() != listing.folderStamp().bits();
    listing = new Listing<>(stamp, files);
    return changed;
  }

  /** Under the write lock no write is in progress, so every temporary file is a dead writer's. */
  void removeLeftovers() {
    leftovers.forEach(folder::deleteIfPossible);
    leftovers = List.of();
  }

  void save(T record) {
    if (unlistable != null) {
      throw FileFaults.notWritten(folder.path(), unlistable);
    }
    listing = listing.with(folder.write(keyFor(folder.codec().idOf(record)), record));
    contents = null;
  }

  /** Both sides of each file that a merge left in conflict, by the path that its damage shows. */
  Map<String, List<T>> contested() {
    Map<String, List<T>> sides = new LinkedHashMap<>();
    for (StoredFile<T> file : listing.files()) {
      if (file.damage() != null) {
        sides.put(folder.shown(file.key()), folder.sides(file.key()));
      }
    }
    sides.values().removeIf(List::isEmpty);
    return sides;
  }

  /** Leaves alone a file that no longer has these sides. */
  void settle(List<T> sides, T record) {
    for (StoredFile<T> file : listing.files()) {
      if (file.damage() != null && folder.sides(file.key()).equals(sides)) {
        listing = listing.with(folder.write(file.key(), record, /* settling= */ true));
        contents = null;
      }
    }
  }

  void delete(String id) {
    StoredFile<T> holder = FolderRecords.holderOf(id, folder, listing.files());
    if (holder != null) {
      folder.delete(holder.key());
      refresh();
    }
  }

  /** The file that holds the id, or that is damaged and may hold it, or else a free name. */
  private String keyFor(String id) {
    StoredFile<T> holder = FolderRecords.holderOf(id, folder, listing.files());
    if (holder != null) {
      return holder.key();
    }
    for (String extension : RecordFolder.EXTENSIONS) {
      StoredFile<T> namesake = listing.find(FileKeys.keyFor(id, extension));
      if (namesake != null && namesake.damage() != null) {
        return namesake.key();
      }
    }
    String key = FileKeys.keyFor(id, RecordFolder.YAML);
    for (int copy = 2; folder.holdsAnother(key, id); copy++) {
      key = FileKeys.keyFor(id + "_" + copy, RecordFolder.YAML);
    }
    return key;
  }

  private List<StoredFile<T>> relist() {
    Set<String> keys = new HashSet<>();
    List<String> temporary = new ArrayList<>();
    contents = unlistable == null ? contents : null;
    try {
      folder.list(keys, temporary);
      unlistable = null;
    } catch (IOException e) {
      keys.clear();
      unlistable = e;
      contents = null;
    }
    leftovers = temporary;
    List<StoredFile<T>> files = new ArrayList<>(keys.size());
    for (StoredFile<T> file : listing.files()) {
      if (keys.remove(file.key())) {
        files.add(file);
      }
    }
    for (String key : keys) {
      files.add(StoredFile.unread(key));
    }
    Collections.sort(files);
    return files;
  }
}
