package dev.cairn.store.markdown.memory;

import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.testkit.InMemoryCache;
import dev.cairn.testkit.MemoryStoreContract;
import java.nio.file.Path;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

class MarkdownStoreContractTest implements MemoryStoreContract {
  private final Cache cache = new InMemoryCache();
  @TempDir Path home;

  @Override
  public MemoryStore open() {
    return new MarkdownMemoryStore(home.resolve("project"), cache);
  }

  /** Every read parses the files, so the cache cannot vouch for a write that they do not hold. */
  @Nested
  class WithoutACache implements MemoryStoreContract {
    @Override
    public MemoryStore open() {
      return new MarkdownMemoryStore(home.resolve("project"), Cache.NONE);
    }
  }
}
