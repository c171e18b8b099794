package dev.cairn.runtime;

import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.internal.StoreVersions;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.git.CommittedStore;
import dev.cairn.git.change.RepositoryQueries;
import dev.cairn.store.yaml.StoreTexts;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The repo store in a project's commits. */
record CommittedVersions(Path root, Map<String, String> environment) implements StoreVersions {
  @Override
  public List<Memory> around(ChangeScope.Range range) {
    StoreTexts texts = new StoreTexts();
    return Lists.map(
        new RepositoryQueries(root, environment).commitsOfStore(range),
        commit -> texts.read(CommittedStore.filesAt(root, commit)));
  }
}
