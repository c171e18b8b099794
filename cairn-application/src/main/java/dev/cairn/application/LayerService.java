package dev.cairn.application;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.knowledge.internal.IdParts;
import dev.cairn.domain.knowledge.internal.Inventory;
import dev.cairn.domain.knowledge.internal.MemoryDiff;
import dev.cairn.domain.knowledge.internal.Overruling;
import dev.cairn.domain.layer.internal.LayerPin;
import dev.cairn.domain.layer.internal.LayerShelf;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Relations;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.ports.Layers;
import dev.cairn.ports.result.LayerReport;
import dev.cairn.ports.result.Receipt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Adds, moves and removes the shared layers, and carries entries over to a layer. */
record LayerService(MemoryTransactions memory, LayersBelow below) implements Layers {
  @Override
  public LayerReport list() {
    Inventory inventory = memory.read();
    List<LayerReport.Row> rows = new ArrayList<>();
    LayerPin.in(inventory.memory()).forEach(pin -> rows.add(row(pin, inventory)));
    if (below.shelf().readUser().isPresent()) {
      rows.add(row(new LayerPin(LayerPin.USER, below.shelf().editUser().folder(), ""), inventory));
    }
    return new LayerReport(rows, List.of(), inventory.skippedFiles());
  }

  @Override
  public LayerReport add(String name, String source) {
    LayerPin wanted =
        new LayerPin(requireNonNull(name, "name"), requireNonNull(source, "source"), "");
    Inventory before = memory.read();
    config(before);
    List<LayerPin> others =
        Lists.filter(LayerPin.in(before.memory()), pin -> !pin.at("").equals(wanted));
    return pin(
        List.of(fetched(wanted.checked(Lists.map(others, LayerPin::name)))), before, List.of());
  }

  @Override
  public LayerReport update(List<String> names) {
    List<LayerPin> latest = new ArrayList<>();
    List<Message> warnings = new ArrayList<>();
    for (LayerPin pin : named(names)) {
      latest.add(fetched(pin.at("")));
      try {
        fetched(pin);
      } catch (CairnException e) {
        warnings.add(Message.of("All of {0} is shown as new. {1}", pin.name(), e.explanation()));
      }
    }
    return pin(latest, memory.read(), warnings);
  }

  @Override
  public LayerReport fetch(List<String> names) {
    return pin(Lists.map(named(names), this::fetched), memory.read(), List.of());
  }

  @Override
  public LayerReport remove(String name) {
    Inventory before = memory.read();
    pinOf(requireNonNull(name, "name"), before);
    save(pins -> Lists.filter(pins, pin -> !pin.name().equals(name)));
    return report(List.of(), before, List.of());
  }

  @Override
  public Receipt promote(String typed, String layer) {
    Inventory inventory = memory.read();
    String id = new IdParts(inventory).whole(requireNonNull(typed, "id"));
    Entry entry = inventory.entry(id);
    if (!entry.isActive() || Ids.layerOf(id).equals(requireNonNull(layer, "layer"))) {
      throw CairnException.refused(
          Message.of("{0} is not active, or is in that layer already.", id));
    }
    if (entry.origin() == Origin.GIT) {
      throw CairnException.refused(
          Message.of(
              "{0} was learned from this repository's history. If it holds elsewhere too, run `cairn memory confirm {0}` first.",
              id));
    }
    boolean own = layer.equals(LayerPin.USER);
    LayerShelf.WorkingCopy copy =
        own
            ? below.shelf().editUser()
            : below.shelf().edit(pinOf(layer, inventory).checked(List.of()));
    Entry carried =
        Lists.find(inventory.binding(), it -> it.id().equals(id)).orElse(entry).toBuilder()
            .id(Ids.withoutLayer(id))
            .relations(Relations.NONE)
            .build();
    try (MemoryStore.Writer writer = copy.store().lock()) {
      Optional<Entry> there =
          Lists.find(writer.read().entries(), it -> it.id().equals(carried.id()));
      if (there.filter(it -> it.updatedAt().isAfter(carried.updatedAt())).isPresent()) {
        throw CairnException.refused(
            Message.of(
                "The layer {0} has a later version of {1}, so nothing was written.",
                layer, carried.id()));
      }
      writer.save(carried);
    }
    return new Receipt(
        own
            ? Message.of("{0} now holds in all your projects.", Ids.inLayer(layer, carried.id()))
            : Message.of(
                "Wrote {0} in {1}. Commit and push it there, then run `cairn layer update {2}`.",
                carried.id(), copy.folder(), layer),
        List.of());
  }

  private LayerPin fetched(LayerPin wanted) {
    LayerPin pin = below.shelf().read(wanted).isPresent() ? wanted : below.shelf().fetch(wanted);
    Memory layer = below.shelf().read(pin).orElseThrow();
    if (!LayerPin.in(layer).isEmpty()) {
      throw CairnException.refused(
          Message.of(
              "{0} names layers of its own, and layers do not nest. Remove them there, and add each to this project.",
              pin.source()));
    }
    return pin;
  }

  private LayerReport pin(List<LayerPin> fetched, Inventory before, List<Message> warnings) {
    save(
        pins -> {
          Map<String, LayerPin> byName = new LinkedHashMap<>();
          Lists.concat(pins, fetched).forEach(pin -> byName.put(pin.name(), pin));
          return List.copyOf(byName.values());
        });
    return report(fetched, before, warnings);
  }

  private void save(UnaryOperator<List<LayerPin>> change) {
    memory.update(
        (inventory, batch) -> {
          List<LayerPin> pins = LayerPin.in(inventory.memory());
          List<LayerPin> changed = change.apply(pins);
          if (!changed.equals(pins)) {
            batch.save(LayerPin.into(config(inventory), changed));
          }
          return changed;
        });
  }

  private LayerReport report(List<LayerPin> pins, Inventory before, List<Message> warnings) {
    Inventory after = memory.read();
    return new LayerReport(
        Lists.map(pins, pin -> row(pin, after)),
        new MemoryDiff(before, after).changes(),
        Lists.concat(warnings, after.skippedFiles()));
  }

  private List<LayerPin> named(List<String> names) {
    Inventory inventory = memory.read();
    List<LayerPin> pins =
        requireNonNull(names, "names").isEmpty()
            ? LayerPin.in(inventory.memory())
            : Lists.map(new LinkedHashSet<>(names), name -> pinOf(name, inventory));
    List<String> seen = new ArrayList<>();
    pins.forEach(pin -> seen.add(pin.checked(seen).name()));
    return pins;
  }

  private static LayerPin pinOf(String name, Inventory inventory) {
    return Lists.find(LayerPin.in(inventory.memory()), pin -> pin.name().equals(name))
        .orElseThrow(
            () ->
                inventory.notFound(
                    Message.of(
                        "The project has no shared layer \"{0}\". See `cairn layer list`.",
                        Text.excerpt(name, 60)),
                    "config"));
  }

  private static Config config(Inventory inventory) {
    return inventory
        .memory()
        .config()
        .orElseThrow(
            () ->
                inventory.notFound(
                    Message.of(
                        "The config is missing, so defaults apply. `cairn init` writes one."),
                    "config"));
  }

  private static LayerReport.Row row(LayerPin pin, Inventory inventory) {
    Predicate<String> its = id -> Ids.layerOf(id).equals(pin.name());
    List<String> overridden =
        Lists.map(
            Lists.filter(inventory.overrulings(), Overruling::departs), it -> it.lower().id());
    return new LayerReport.Row(
        pin.name(),
        Secrets.without(pin.source()),
        pin.commit(),
        Lists.any(
            inventory.below(), layer -> layer.name().equals(pin.name()) && !layer.isSkipped()),
        Lists.filter(Lists.map(inventory.inherited(), Entry::id), its).size(),
        Lists.filter(overridden, its));
  }
}
