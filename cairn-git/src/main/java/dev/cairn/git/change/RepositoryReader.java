package dev.cairn.git.change;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/**
 * What a check asks of a repository. Only the project's folder counts, and paths are relative to
 * it. An {@link IOException} says that this reader cannot tell, though another may.
 */
interface RepositoryReader extends AutoCloseable {

  /** Empty before the first commit. */
  Optional<Head> head() throws IOException;

  /** The id of the commit that a revision names. */
  Optional<String> commit(String revision) throws IOException;

  Optional<String> mergeBase(String one, String other) throws IOException;

  Map<String, FilePair> between(String from, String to) throws IOException;

  /** The index against HEAD. It refuses an index with a conflict. */
  Map<String, FilePair> staged() throws IOException;

  /** The working tree against HEAD, with the untracked files that are not ignored. */
  Map<String, FilePair> uncommitted() throws IOException;

  /** Empty if the repository lacks it. */
  Optional<FileVersion> blob(String id) throws IOException;

  /** Whether a sparse checkout leaves out a tracked file below this folder. */
  boolean leavesOut(String folder) throws IOException;

  @Override
  void close();

  static CairnException conflictIn(String path) {
    return new CairnException(
        CairnException.Code.GIT,
        Message.of("{0} has a merge conflict. Resolve it and stage the file.", Text.oneLine(path)));
  }
}
