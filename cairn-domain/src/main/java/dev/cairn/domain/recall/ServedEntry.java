package dev.cairn.domain.recall;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Optional;

/**
 * An entry as a reply gives it. A text that would repeat another is empty, and one that was
 * shortened ends with a mark.
 *
 * @param instruction what to do about it; for a pitfall, the fix
 * @param rejected the alternatives that lost, the one closest to the task first
 * @param rank 1 for the best match of the reply, or 0 when the entry is served without matching
 * @param strong whether the match is beyond doubt
 * @param stale why the entry may be out of date
 * @param revisit the revisit condition that holds
 * @param cite where it was learned: {@code PATH:LINE} or a commit; empty if it was not
 */
public record ServedEntry(
    Section section,
    String id,
    EntryType type,
    Effect effect,
    String domain,
    Origin origin,
    String subject,
    String summary,
    String instruction,
    String reason,
    List<Option> rejected,
    int rank,
    boolean strong,
    Optional<Message> stale,
    Optional<Message> revisit,
    String cite)
    implements JsonForm {
  public ServedEntry {
    rejected = List.copyOf(rejected);
  }

  /** An entry that cites nothing. */
  public ServedEntry(
      Section section,
      String id,
      EntryType type,
      Effect effect,
      String domain,
      Origin origin,
      String subject,
      String summary,
      String instruction,
      String reason,
      List<Option> rejected,
      int rank,
      boolean strong,
      Optional<Message> stale,
      Optional<Message> revisit) {
    this(
        section,
        id,
        type,
        effect,
        domain,
        origin,
        subject,
        summary,
        instruction,
        reason,
        rejected,
        rank,
        strong,
        stale,
        revisit,
        "");
  }

  /** The {@link dev.cairn.domain.store.MemoryLayer} that it is from; empty for the project's. */
  public String layer() {
    return Ids.layerOf(id);
  }

  public boolean isMatch() {
    return rank > 0;
  }

  /** The subject, with what kind of entry it is. */
  public Message headline() {
    return switch (section) {
      case NO_GO ->
          effect == Effect.AVOID_SUGGESTION
              ? Message.of("No-go: {0}", subject)
              : Message.of("Constraint: {0}", subject);
      case ACTIVE_DEBT -> Message.of("Accepted debt: {0}", subject);
      case DECISIONS -> Message.of("Decision: {0}", subject);
      case PITFALLS -> Message.of("Pitfall: {0}", subject);
      case CANDIDATES -> Message.of("Unreviewed {0}: {1}", type.spelling(), subject);
    };
  }

  @Override
  public Tree json() {
    Tree json = new Tree().putIfAny("rank", isMatch() ? rank : null).putIfAny("strong", strong);
    json.putIfAny("type", section == Section.CANDIDATES ? type : null).put("subject", subject);
    putAdvice(json);
    List<Tree> alternatives =
        Lists.map(
            rejected,
            option -> new Tree().put("what", option.what()).putIfAny("reason", option.reason()));
    return json.putIfAny("reason", reason)
        .putIfAny("rejected", alternatives)
        .putIfAny("stale", stale)
        .putIfAny("revisit", revisit)
        .putIfAny("cite", cite)
        .put("domain", domain)
        .put("origin", origin)
        .putIfAny("layer", layer())
        .put("id", id);
  }

  /** Clients count on a no-go's {@code instruction} and on a debt's {@code summary}. */
  private void putAdvice(Tree json) {
    json.putIfAny("summary", summary).putIfAny("instruction", instruction);
    if (section == Section.NO_GO && instruction.isEmpty()) {
      boolean avoid = effect == Effect.AVOID_SUGGESTION;
      json.put("instruction", avoid ? Message.of("Do not suggest it.") : Message.of("Follow it."));
    } else if (section == Section.ACTIVE_DEBT && summary.isEmpty()) {
      json.put("summary", Message.of("Accepted for now."));
    }
  }

  public ServedEntry withRank(int newRank) {
    return new ServedEntry(
        section,
        id,
        type,
        effect,
        domain,
        origin,
        subject,
        summary,
        instruction,
        reason,
        rejected,
        newRank,
        strong,
        stale,
        revisit,
        cite);
  }
}
