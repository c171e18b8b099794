package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.text.Message;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads changes from the project's version control. Adapters implement it. */
public interface Changes {
  /**
   * The change in a scope.
   *
   * @throws dev.cairn.domain.CairnException with the code {@code GIT} if any of it cannot be read
   */
  Change read(ChangeScope scope);

  /**
   * What each commit changed against its first parent, without its declarations. A commit that this
   * clone cannot read is left out.
   */
  Map<String, List<ChangedFile>> madeBy(Collection<String> commits);

  /** The id of the commit that a revision names, in any spelling that version control takes. */
  Optional<String> commitNamed(String revision);

  /** Whether the file declares dependencies. */
  default boolean isManifest(String path) {
    return false;
  }

  /** What Cairn cannot read in this repository, and what follows from that. */
  List<Message> obstacles();
}
