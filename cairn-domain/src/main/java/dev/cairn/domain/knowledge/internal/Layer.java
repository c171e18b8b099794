package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Contradictions;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Prohibitions;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What one layer held at one moment. */
public record Layer(String name, Memory memory) {

  /** The entries above, followed by those of this layer that none of them overrides. */
  List<Entry> under(List<Entry> above) {
    Set<String> subjects = new HashSet<>();
    above.forEach(entry -> subjects.add(Text.fold(entry.subject())));
    Contradictions contradictions = new Contradictions(above);
    List<Entry> all = new ArrayList<>(above);
    for (Entry stored : memory.entries()) {
      Entry entry =
          Prohibitions.understood(stored).toBuilder().id(Ids.inLayer(name, stored.id())).build();
      if (entry.isActive()
          && !subjects.contains(Text.fold(entry.subject()))
          && contradictions.against(entry).isEmpty()) {
        all.add(entry);
      }
    }
    return Collections.unmodifiableList(all);
  }
}
