package dev.cairn.store.yaml;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.files.FileStamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files of one kind, in the order of their keys.
 *
 * @param folderStamp while the folder's stamp matches this one, no file was added or removed
 */
record Listing(FileStamp folderStamp, List<StoredFile> files) {
  static final Listing EMPTY = new Listing(FileStamp.UNKNOWN, List.of());

  static Listing read(BytesIn in, Kind kind) {
    FileStamp folderStamp = new FileStamp(in.bits());
    StoredFile[] files = new StoredFile[in.count()];
    for (int i = 0; i < files.length; i++) {
      files[i] = StoredFile.read(in, kind);
    }
    return new Listing(folderStamp, Arrays.asList(files));
  }

  void write(BytesOut out, Kind kind) {
    out.bits(folderStamp.bits()).count(files.size());
    for (StoredFile file : files) {
      file.write(out, kind);
    }
  }

  /** The file with this key, or null. */
  @Nullable StoredFile find(String key) {
    int index = Collections.binarySearch(files, StoredFile.unread(key));
    return index < 0 ? null : files.get(index);
  }

  Listing with(StoredFile file) {
    return new Changes(new Listing(FileStamp.UNKNOWN, List.of(file)), List.of()).applyTo(this);
  }

  Changes changesSince(Listing older) {
    List<StoredFile> changed = new ArrayList<>();
    List<String> removed = new ArrayList<>();
    int next = 0;
    for (StoredFile old : older.files) {
      while (next < files.size() && files.get(next).compareTo(old) < 0) {
        changed.add(files.get(next++));
      }
      if (next == files.size() || files.get(next).compareTo(old) > 0) {
        removed.add(old.key());
      } else if (!files.get(next++).isSameAs(old)) {
        changed.add(files.get(next - 1));
      }
    }
    changed.addAll(files.subList(next, files.size()));
    return new Changes(new Listing(folderStamp, changed), removed);
  }

  /** What turns an older listing into a newer one. */
  record Changes(Listing changed, List<String> removed) {
    static Changes read(BytesIn in, Kind kind) {
      return new Changes(Listing.read(in, kind), in.texts());
    }

    void write(BytesOut out, Kind kind) {
      changed.write(out, kind);
      out.texts(removed);
    }

    int size() {
      return changed.files.size() + removed.size();
    }

    Listing applyTo(Listing older) {
      List<StoredFile> files = new ArrayList<>(older.files);
      for (String key : removed) {
        files.remove(Collections.binarySearch(files, StoredFile.unread(key)));
      }
      for (StoredFile file : changed.files) {
        int index = Collections.binarySearch(files, file);
        if (index < 0) {
          files.add(-index - 1, file);
        } else {
          files.set(index, file);
        }
      }
      return new Listing(changed.folderStamp, files);
    }
  }
}
