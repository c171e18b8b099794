package dev.cairn.store.yaml;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.files.FileStamp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files of one kind, in the order of their keys.
 *
 * @param folderStamp while the folder's stamp matches this one, no file was added or removed
 */
record Listing<T>(FileStamp folderStamp, List<StoredFile<T>> files) {
  static <T> Listing<T> empty() {
    return new Listing<>(FileStamp.UNKNOWN, List.of());
  }

  static <T> Listing<T> read(BytesIn in, RecordCodec<T> codec) {
    FileStamp folderStamp = new FileStamp(in.bits());
    List<StoredFile<T>> files = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      files.add(StoredFile.read(in, codec));
    }
    return new Listing<>(folderStamp, files);
  }

  void write(BytesOut out, RecordCodec<T> codec) {
    out.bits(folderStamp.bits()).count(files.size());
    for (StoredFile<T> file : files) {
      file.write(out, codec);
    }
  }

  /** The file with this key, or null. */
  @Nullable StoredFile<T> find(String key) {
    int index = Collections.binarySearch(files, StoredFile.unread(key));
    return index < 0 ? null : files.get(index);
  }

  Listing<T> with(StoredFile<T> file) {
    return new Changes<>(new Listing<>(FileStamp.UNKNOWN, List.of(file)), List.of()).applyTo(this);
  }

  Changes<T> changesSince(Listing<T> older) {
    List<StoredFile<T>> changed = new ArrayList<>();
    List<String> removed = new ArrayList<>();
    int next = 0;
    for (StoredFile<T> old : older.files) {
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
    return new Changes<>(new Listing<>(folderStamp, changed), removed);
  }

  /** What turns an older listing into a newer one. */
  record Changes<T>(Listing<T> changed, List<String> removed) {
    static <T> Changes<T> read(BytesIn in, RecordCodec<T> codec) {
      return new Changes<>(Listing.read(in, codec), in.texts());
    }

    void write(BytesOut out, RecordCodec<T> codec) {
      changed.write(out, codec);
      out.texts(removed);
    }

    int size() {
      return changed.files.size() + removed.size();
    }

    Listing<T> applyTo(Listing<T> older) {
      List<StoredFile<T>> files = new ArrayList<>(older.files);
      for (String key : removed) {
        files.remove(Collections.binarySearch(files, StoredFile.unread(key)));
      }
      for (StoredFile<T> file : changed.files) {
        int index = Collections.binarySearch(files, file);
        if (index < 0) {
          files.add(-index - 1, file);
        } else {
          files.set(index, file);
        }
      }
      return new Listing<>(changed.folderStamp, files);
    }
  }
}
