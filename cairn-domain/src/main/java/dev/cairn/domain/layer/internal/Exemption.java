package dev.cairn.domain.layer.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.memory.internal.Signature;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Optional;

/**
 * How a project overrides one entry of a layer: it keeps an archived copy that names it. So an
 * override has a history, merges like any entry, and means nothing to the first release.
 */
public final class Exemption {
  private static final String KEY = "overrides";

  private Exemption() {}

  /** The id of the layer's entry that this one overrides, or empty. */
  public static String target(Entry entry) {
    return !entry.isActive() && entry.extras().get(KEY) instanceof String id ? id : "";
  }

  /** The override of a layer's entry, which takes the place of any that was lifted. */
  public static Entry of(Entry overridden, List<Entry> stored, Signature signature) {
    String id = Ids.undated("override", overridden.subject(), overridden.id());
    Optional<Entry> earlier = Lists.find(stored, entry -> entry.id().equals(id));
    Entry copy =
        Entry.builder(id, overridden.type(), overridden.subject(), signature.at())
            .domain(overridden.domain())
            .status(Status.ARCHIVED)
            .build();
    return signature.on(
        Optional.empty(), naming(overridden.id(), earlier.orElse(copy), signature), List.of());
  }

  /** The override, once the layer's entry holds again. */
  public static Entry lifted(Entry override, Signature signature) {
    return signature.event(EntryEvent.RESTORED, "").addedTo(naming("", override, signature));
  }

  private static Entry naming(String target, Entry entry, Signature signature) {
    return entry.toBuilder()
        .updatedAt(signature.at())
        .extras(new Tree().put(KEY, target).keep(entry.extras()).toMap())
        .build();
  }
}
