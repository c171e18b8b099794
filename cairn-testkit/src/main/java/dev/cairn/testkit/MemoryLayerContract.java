package dev.cairn.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.store.MemoryLayer;
import org.junit.jupiter.api.Test;

/** What every {@link MemoryLayer} must do. Implement it in a test class to prove a layer. */
public interface MemoryLayerContract {
  /** The layer under test, which is empty when a test starts. */
  MemoryLayer layer();

  /** Puts an entry with this subject where the layer reads from. */
  void add(String subject);

  @Test
  default void showsWhatIsAddedUnderANewRevision() {
    MemoryLayer layer = layer();
    String empty = layer.read().revision();
    add("Kafka");
    add("Lombok");

    assertThat(layer.name()).matches(Ids::isName, "a word of a-z, 0-9 and -");
    assertThat(layer.read().entries()).extracting(Entry::subject).containsOnly("Kafka", "Lombok");
    assertThat(layer.read().entries()).extracting(Entry::id).doesNotHaveDuplicates();
    assertThat(layer.read().revision()).isNotEqualTo(empty);
  }

  @Test
  default void staysTheSameWhileNothingChanges() {
    add("Kafka");
    assertThat(layer().read()).isEqualTo(layer().read());
  }
}
