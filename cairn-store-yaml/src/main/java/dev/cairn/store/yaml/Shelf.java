package dev.cairn.store.yaml;

import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Tree;
import dev.cairn.files.FileStamp;
import dev.cairn.files.FileStamps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files of one kind, kept in step with their folder at the price of one stat for each. */
final class Shelf {
  private final RecordFolder folder;
  private Listing listing;
  private List<String> leftovers = List.of();
  private @Nullable IOException unlistable;
  private @Nullable Contents contents;

  Shelf(RecordFolder folder, Listing cached) {
    this.folder = folder;
    listing = cached;
  }

  Listing listing() {
    return listing;
  }

  Contents contents() {
    if (contents == null) {
      contents =
          unlistable == null
              ? Contents.of(folder, listing.files())
              : Contents.of(folder, List.of(folder.unreadable("", unlistable)));
    }
    return contents;
  }

  /** Catches up with the folder, and tells whether the listing changed. */
  boolean refresh() {
    long now = System.currentTimeMillis();
    FileStamp stamp = FileStamp.of(folder.path(), now);
    List<StoredFile> known = listing.files();
    if (!stamp.matches(listing.folderStamp())) {
      known = relist();
      // The next process must list the folder too, or it would not learn of these.
      stamp = leftovers.isEmpty() && unlistable == null ? stamp : FileStamp.UNKNOWN;
    }
    boolean changed = known.size() != listing.files().size();
    List<StoredFile> files = new ArrayList<>(known.size());
    FileStamps stamps = folder.stamps(known, now);
    for (int i = 0; i < known.size(); i++) {
      StoredFile file = known.get(i);
      StoredFile current = folder.current(file, stamps.get(i));
      changed |= current == null || !current.isSameAs(file);
      if (current != null) {
        files.add(current);
      }
    }
    contents = changed ? null : contents;
    changed |= stamp.bits() != listing.folderStamp().bits();
    listing = new Listing(stamp, files);
    return changed;
  }

  /** Under the write lock no write is in progress, so every temporary file is a dead writer's. */
  void removeLeftovers() {
    leftovers.forEach(folder::deleteIfPossible);
    leftovers = List.of();
  }

  void save(String id, Tree tree) {
    if (unlistable != null) {
      throw Faults.notWritten(folder.path(), unlistable);
    }
    listing = listing.with(folder.write(keyFor(id), id, tree));
    contents = null;
  }

  /** The file that holds the id, or that is damaged and may hold it, or else a free name. */
  private String keyFor(String id) {
    StoredFile holder = Contents.holderOf(id, folder, listing.files());
    if (holder != null) {
      return holder.key();
    }
    for (String extension : FileNames.EXTENSIONS) {
      StoredFile namesake = listing.find(FileNames.keyFor(id, extension));
      if (namesake != null && namesake.content() instanceof Damage) {
        return namesake.key();
      }
    }
    String key = FileNames.keyFor(id, FileNames.YAML);
    for (int copy = 2; folder.holdsAnother(key, id); copy++) {
      key = FileNames.keyFor(id + "_" + copy, FileNames.YAML);
    }
    return key;
  }

  private List<StoredFile> relist() {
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
    List<StoredFile> files = new ArrayList<>(keys.size());
    for (StoredFile file : listing.files()) {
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
