package dev.cairn.git.history;

import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;
import org.jspecify.annotations.Nullable;

/**
 * Compares and searches Git trees. A scan compares each commit with the one before, so every tree
 * is needed twice; keeping the recent ones halves the unpacking, which is most of a scan's work.
 */
final class Trees {
  private static final int TREES_KEPT = 2_000;
  private static final byte[] EMPTY = {};
  private static final String OWN_FOLDER = ".cairn";

  private final ObjectReader reader;
  private final Map<ObjectId, byte[]> recent = new LinkedHashMap<>(TREES_KEPT, 0.75f, true);

  Trees(ObjectReader reader) {
    this.reader = reader;
  }

  /** The id of what lies at a path below a tree; zero if nothing of that type does. */
  ObjectId find(AnyObjectId tree, String path, int type) throws IOException {
    ObjectId id = tree.copy();
    for (int start = 0; start < path.length(); ) {
      int slash = path.indexOf('/', start);
      int end = slash < 0 ? path.length() : slash;
      id = child(id, path.substring(start, end), slash < 0 ? type : FileMode.TYPE_TREE);
      start = end + 1;
    }
    return id;
  }

  private ObjectId child(ObjectId tree, String name, int type) throws IOException {
    for (CanonicalTreeParser entry = parser(tree); !entry.eof(); entry.next(1)) {
      if (typeOf(entry) == type && entry.getEntryPathString().equals(name)) {
        return entry.getEntryObjectId();
      }
    }
    return ObjectId.zeroId();
  }

  List<FileChange> changes(ObjectId before, ObjectId after) throws IOException {
    List<FileChange> changes = new ArrayList<>();
    compare("", before, after, changes);
    return changes;
  }

  private void compare(String folder, ObjectId from, ObjectId to, List<FileChange> changes)
      throws IOException {
    CanonicalTreeParser before = parser(from);
    CanonicalTreeParser after = parser(to);
    while (!before.eof() || !after.eof()) {
      int order = before.eof() ? 1 : after.eof() ? -1 : before.pathCompare(after);
      if (order != 0 || !before.idEqual(after)) {
        note(folder, order <= 0 ? before : null, order >= 0 ? after : null, changes);
      }
      if (order <= 0) {
        before.next(1);
      }
      if (order >= 0) {
        after.next(1);
      }
    }
  }

  private void note(
      String folder,
      @Nullable CanonicalTreeParser before,
      @Nullable CanonicalTreeParser after,
      List<FileChange> changes)
      throws IOException {
    CanonicalTreeParser entry = Objects.requireNonNull(before == null ? after : before);
    String name = entry.getEntryPathString();
    if (typeOf(entry) != FileMode.TYPE_TREE) {
      String old = name(idOf(before, FileMode.TYPE_FILE));
      String now = name(idOf(after, FileMode.TYPE_FILE));
      if (!old.equals(now)) {
        changes.add(new FileChange(folder + name, old, now));
      }
    } else if (!name.equals(OWN_FOLDER)) {
      compare(
          folder + name + "/",
          idOf(before, FileMode.TYPE_TREE),
          idOf(after, FileMode.TYPE_TREE),
          changes);
    }
  }

  static String name(ObjectId blob) {
    return blob.equals(ObjectId.zeroId()) ? Timeline.NOTHING : blob.name();
  }

  private static ObjectId idOf(@Nullable CanonicalTreeParser entry, int type) {
    return entry != null && typeOf(entry) == type ? entry.getEntryObjectId() : ObjectId.zeroId();
  }

  private static int typeOf(CanonicalTreeParser entry) {
    return entry.getEntryRawMode() & FileMode.TYPE_MASK;
  }

  private CanonicalTreeParser parser(ObjectId tree) throws IOException {
    byte[] content = tree.equals(ObjectId.zeroId()) ? EMPTY : recent.get(tree);
    if (content == null) {
      content = reader.open(tree, Constants.OBJ_TREE).getCachedBytes(Integer.MAX_VALUE);
      recent.put(tree, content);
      if (recent.size() > TREES_KEPT) {
        recent.remove(recent.keySet().iterator().next());
      }
    }
    CanonicalTreeParser parser = new CanonicalTreeParser();
    parser.reset(content);
    return parser;
  }
}
