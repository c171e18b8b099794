package dev.cairn.git.history;

import dev.cairn.domain.history.FileChange;
import dev.cairn.domain.history.Timeline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/**
 * Compares and searches Git trees. A scan compares each commit with the one before, so every tree
 * is needed twice; keeping the recent ones halves the unpacking, which is most of a scan's work.
 */
final class Trees extends ObjectReader.Filter {
  /** The id of what is absent. As a tree, it is empty. */
  static final ObjectId ABSENT = ObjectId.zeroId();

  private static final int TREES_KEPT = 2_000;
  private static final String OWN_FOLDER = ".cairn";

  private final ObjectReader reader;
  private final Map<ObjectId, ObjectLoader> recent = new LinkedHashMap<>(TREES_KEPT, 0.75f, true);

  Trees(ObjectReader reader) {
    this.reader = reader;
  }

  /** The id of what lies at a path below a tree, if it is of that type. */
  ObjectId find(ObjectId tree, String path, int type) throws IOException {
    if (path.isEmpty()) {
      return tree;
    }
    try (TreeWalk found = TreeWalk.forPath(this, path, tree)) {
      return found == null ? ABSENT : idOf(found, 0, type);
    }
  }

  List<FileChange> changes(ObjectId before, ObjectId after) throws IOException {
    List<FileChange> changes = new ArrayList<>();
    try (TreeWalk walk = new TreeWalk(this)) {
      walk.reset(before, after);
      walk.setFilter(TreeFilter.ANY_DIFF);
      while (walk.next()) {
        ObjectId old = idOf(walk, 0, FileMode.TYPE_FILE);
        ObjectId now = idOf(walk, 1, FileMode.TYPE_FILE);
        if (!old.equals(now)) {
          changes.add(new FileChange(walk.getPathString(), name(old), name(now)));
        } else if (walk.isSubtree() && !walk.getNameString().equals(OWN_FOLDER)) {
          walk.enterSubtree();
        }
      }
    }
    return changes;
  }

  static String name(ObjectId blob) {
    return blob.equals(ABSENT) ? Timeline.NOTHING : blob.name();
  }

  private static ObjectId idOf(TreeWalk walk, int side, int type) {
    return (walk.getRawMode(side) & FileMode.TYPE_MASK) == type ? walk.getObjectId(side) : ABSENT;
  }

  @Override
  protected ObjectReader delegate() {
    return reader;
  }

  @Override
  public ObjectLoader open(AnyObjectId tree, int type) throws IOException {
    if (ABSENT.equals(tree)) {
      return new ObjectLoader.SmallObject(Constants.OBJ_TREE, new byte[0]);
    }
    ObjectId id = tree.copy();
    ObjectLoader content = recent.get(id);
    if (content == null) {
      content = reader.open(id, type);
      recent.put(id, content);
      if (recent.size() > TREES_KEPT) {
        recent.remove(recent.keySet().iterator().next());
      }
    }
    return content;
  }
}
