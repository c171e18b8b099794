package dev.cairn.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.store.Cache;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

/** What every {@link Cache} must do. Implement it in a test class to prove a cache. */
public interface CacheContract {
  /** The cache under test, which is empty when a test starts. Further calls open the same one. */
  Cache open();

  @Test
  default void givesBackTheBytesThatRemainedInTheLastWrite() {
    byte[] bytes = {9, 0, -1, 2};
    open().write("terms", ByteBuffer.allocate(100));
    open().write("terms", ByteBuffer.wrap(bytes, 1, 3));
    bytes[1] = 7;
    open().read("terms").orElseThrow().get();

    assertThat(open().read("terms")).contains(ByteBuffer.wrap(new byte[] {0, -1, 2}));
    assertThat(open().read("other")).isEmpty();
  }

  @Test
  default void neverMixesTwoWrites() throws Exception {
    Concurrently.run(
        8,
        writer -> {
          open().write("terms", UTF_8.encode(Integer.toString(writer).repeat(5000)));
          assertThat(UTF_8.decode(open().read("terms").orElseThrow()).chars().distinct())
              .hasSize(1);
        });
  }
}
