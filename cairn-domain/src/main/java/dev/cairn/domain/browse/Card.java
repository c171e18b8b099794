package dev.cairn.domain.browse;

import dev.cairn.domain.layer.internal.LayerPin;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryFilter;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import java.util.ArrayList;
import java.util.List;

/** An entry as a list shows it. */
public record Card(Entry entry, State state) implements JsonForm {
  /** How an entry stands with agents. */
  public enum State implements Spelled {
    ACTIVE,
    /** Served, with a warning. */
    STALE,
    /** Active in name, but only history, or told better by another entry. */
    BACKGROUND,
    SUPERSEDED,
    ARCHIVED,
    STAGED;

    public static State of(Status status) {
      return switch (status) {
        case ACTIVE -> ACTIVE;
        case SUPERSEDED -> SUPERSEDED;
        case ARCHIVED -> ARCHIVED;
      };
    }
  }

  /** The filters that it passes. What is stale is also active, and may also be unconfirmed. */
  public List<String> valuesOf(Facet facet) {
    return switch (facet) {
      case TYPE -> List.of(EntryFilter.Kind.of(entry).spelling());
      case DOMAIN -> List.of(entry.domain());
      case ORIGIN -> List.of(entry.origin().spelling());
      case LAYER -> List.of(isOwn() ? LayerPin.PROJECT : Ids.layerOf(entry.id()));
      case STATE -> states();
    };
  }

  /** Whether it is the project's, and no other layer's. */
  public boolean isOwn() {
    return Ids.layerOf(entry.id()).isEmpty();
  }

  private List<String> states() {
    List<String> states = new ArrayList<>(List.of(state.spelling()));
    if (state == State.STALE) {
      states.add(State.ACTIVE.spelling());
    }
    if ((state == State.ACTIVE || state == State.STALE) && isOwn() && !entry.isConfirmed()) {
      states.add("unconfirmed");
    }
    return states;
  }

  @Override
  public Tree json() {
    Tree json = new Tree().put("id", entry.id()).put("subject", entry.subject());
    for (Facet facet : Facet.values()) {
      json.put(facet.spelling(), valuesOf(facet).get(0));
    }
    return json.put("states", states()).put("reason", entry.reason()).put("day", entry.day());
  }
}
