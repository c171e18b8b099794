package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.internal.Duplicates;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Prohibitions;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one layer held at one moment. */
public record Layer(String name, Memory memory) {
  private static final String SKIPPED = "skipped";

  /** One that cannot be read. Like a damaged file, it is named in every reply. */
  public static Layer skipped(String name, Message cause) {
    List<Damage> damage = List.of(new Damage("", 0, cause));
    return new Layer(
        Text.excerpt(name, 40),
        new Memory(
            SKIPPED,
            Optional.empty(),
            Optional.empty(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            damage));
  }

  public boolean isSkipped() {
    return memory.revision().equals(SKIPPED);
  }

  /**
   * What the layer's own history taught is of that repository alone, until a person confirms it.
   */
  List<Entry> shared() {
    List<Entry> shared = new ArrayList<>(memory.entries().size());
    for (Entry stored : memory.entries()) {
      if (stored.isActive() && stored.origin() != Origin.GIT) {
        shared.add(
            Prohibitions.understood(stored).toBuilder().id(Ids.inLayer(name, stored.id())).build());
      }
    }
    return Duplicates.joined(shared);
  }

  /** Its skipped files, which must not be taken for the project's. */
  List<Damage> damage() {
    return Lists.map(
        memory.damage(),
        it ->
            new Damage(
                Ids.inLayer(name, it.file().isEmpty() ? "*" : it.file()), it.line(), it.cause()));
  }
}
