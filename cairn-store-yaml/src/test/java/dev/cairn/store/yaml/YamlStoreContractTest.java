package dev.cairn.store.yaml;

import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.testkit.InMemoryCache;
import dev.cairn.testkit.MemoryStoreContract;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class YamlStoreContractTest implements MemoryStoreContract {
  private final Cache cache = new InMemoryCache();
  private boolean cached;
  @TempDir Path project;

  /** Every other instance parses the files itself. */
  @Override
  public MemoryStore open() {
    cached = !cached;
    return new YamlMemoryStore(project.resolve(".cairn"), cached ? cache : Cache.NONE);
  }
}
