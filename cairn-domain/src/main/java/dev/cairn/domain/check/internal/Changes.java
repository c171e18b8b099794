package dev.cairn.domain.check.internal;

import dev.cairn.domain.check.ChangeScope;
import java.util.Collection;
import java.util.List;
import java.util.Map;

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
}
