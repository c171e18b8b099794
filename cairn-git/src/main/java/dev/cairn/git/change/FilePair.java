package dev.cairn.git.change;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where the two versions of a changed file are. */
record FilePair(Side before, Side after) {

  /** A blob, a file on disk, or neither. */
  record Side(String blob, @Nullable Path file) {
    static final Side ABSENT = new Side("", null);

    static Side stored(String blob) {
      return new Side(blob, null);
    }

    static Side onDisk(Path file) {
      return new Side("", file);
    }
  }

  /** As when only the mode changed. A file on disk has to be read to tell. */
  boolean isSame() {
    return after.file() == null && before.blob().equals(after.blob());
  }

  /** This change, and then the one that starts from its result. */
  FilePair followedBy(FilePair next) {
    return new FilePair(before, next.after());
  }
}
