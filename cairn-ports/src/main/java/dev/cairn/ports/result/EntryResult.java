package dev.cairn.ports.result;

import dev.cairn.domain.check.Enforcement;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryEvent;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Optional;

/**
 * One entry in full.
 *
 * @param stale why it is stale, if it is
 * @param revisitDue the condition that holds, if one does
 * @param rules the rules that block a change while the entry is active and confirmed
 */
public record EntryResult(
    Entry entry,
    Standing standing,
    Optional<Message> stale,
    Optional<Message> revisitDue,
    List<String> rules,
    List<Message> warnings,
    Enforcement enforcement)
    implements JsonForm {
  public EntryResult(
      Entry entry,
      Standing standing,
      Optional<Message> stale,
      Optional<Message> revisitDue,
      List<String> rules,
      List<Message> warnings) {
    this(entry, standing, stale, revisitDue, rules, warnings, Enforcement.NONE);
  }

  /** Whether it is an entry, or a draft that binds nobody yet. */
  public enum Standing implements Spelled {
    ENTRY,
    STAGED,
    CANDIDATE
  }

  /** An entry's status, or what kind of draft it is. */
  public String status() {
    return standing == Standing.ENTRY ? entry.status().spelling() : standing.spelling();
  }

  /** The layer that the entry is from; empty for the project's own. */
  public String layer() {
    return Ids.layerOf(entry.id());
  }

  /** Who confirmed, archived, superseded or restored it, the oldest first. */
  public List<EntryEvent> history() {
    return EntryEvent.of(entry);
  }

  @Override
  public Tree json() {
    return EntryFormat.write(entry)
        .put("status", status())
        .putIfAny("layer", layer())
        .putIfAny("stale", stale)
        .putIfAny("revisit_due", revisitDue)
        .putIfAny("rules", rules)
        .putIfAny("implied_rules", enforcement.impliedRules())
        .putIfAny("warnings", warnings);
  }
}
