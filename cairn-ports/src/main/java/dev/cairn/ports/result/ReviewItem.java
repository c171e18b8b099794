package dev.cairn.ports.result;

import dev.cairn.domain.check.Enforcement;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.RoutingReasons;
import dev.cairn.domain.trust.StagedEntry;
import java.util.List;
import java.util.Optional;

/**
 * A staged item, with what accepting it would do.
 *
 * @param rules the rules that it would arm
 * @param supersedes the entries that it would replace
 * @param phase the stage that it would confirm
 */
public record ReviewItem(
    StagedEntry staged,
    List<String> rules,
    List<Entry> supersedes,
    Optional<Phase> phase,
    Enforcement enforcement)
    implements JsonForm {
  public ReviewItem(
      StagedEntry staged, List<String> rules, List<Entry> supersedes, Optional<Phase> phase) {
    this(staged, rules, supersedes, phase, Enforcement.NONE);
  }

  /** Why it waits. */
  public Message reason() {
    return RoutingReasons.recognise(staged.routingReason());
  }

  @Override
  public Tree json() {
    Entry draft = staged.draft();
    return new Tree()
        .put("id", staged.id())
        .put("type", draft.type())
        .put("domain", draft.domain())
        .put("scope", draft.scope())
        .put("subject", draft.subject())
        .put("summary", draft.summary())
        .putIfAny("reason", draft.reason())
        .putIfAny("rejected", draft.alternatives().stream().map(Option::what).toList())
        .putIfAny("revisit_when", draft.revisit().when())
        .putIfAny("phase", phase)
        .putIfAny("rules", rules)
        .putIfAny("implied_rules", enforcement.impliedRules())
        .putIfAny("supersedes", supersedes.stream().map(Entry::id).toList())
        .put("routing_reason", reason())
        .put("created_at", staged.createdAt());
  }
}
