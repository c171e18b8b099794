package dev.cairn.git;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectStream;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;

/** Reads a repo store out of a commit, with no checkout, so that no link or filter has a say. */
public final class CommittedStore {
  private static final int MAX_FILE_BYTES = 1 << 20;
  private static final int MAX_FILES = 50_000;

  private CommittedStore() {}

  /**
   * The config and the files of entries, by their paths in the store; none if there is no store.
   *
   * @param folder the project's folder in its repository
   */
  public static Map<String, byte[]> filesAt(Path folder, String commit) {
    try (ProjectRepository project =
            ProjectRepository.open(folder).orElseThrow(() -> new IOException("no repository"));
        TreeWalk walk = new TreeWalk(project.git())) {
      String store = project.prefix() + ".cairn/";
      walk.addTree(project.git().parseCommit(ObjectId.fromString(commit)).getTree());
      walk.setRecursive(true);
      walk.setFilter(
          PathFilterGroup.createFromStrings(
              store + "config.yaml", store + "config.yml", store + "memory"));
      Map<String, byte[]> files = new TreeMap<>();
      while (walk.next()) {
        String path = walk.getPathString().substring(store.length());
        if ((walk.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE && isRecord(path)) {
          if (files.size() == MAX_FILES) {
            throw CairnException.refused(
                Message.of("The store has more than {0} files.", MAX_FILES));
          }
          try (ObjectStream in = project.git().open(walk.getObjectId(0)).openStream()) {
            files.put(path, in.readNBytes(MAX_FILE_BYTES + 1)); // enough to be refused as too large
          }
        }
      }
      return files;
    } catch (IOException | IllegalArgumentException e) {
      throw ProjectRepository.unreadable(e);
    }
  }

  /**
   * Whether a path in a store is the config or an entry. A tree can name anything, even {@code ..}.
   */
  public static boolean isRecord(String path) {
    return path.matches("(?i)(config|memory/[^./\\\\:][^/\\\\:]*)\\.ya?ml");
  }
}
