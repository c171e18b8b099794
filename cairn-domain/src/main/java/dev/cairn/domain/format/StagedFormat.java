package dev.cairn.domain.format;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.StagedEntry;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A staged item as a tree. */
public final class StagedFormat {

  private static final String DRAFT = "draft_memory";

  private StagedFormat() {}

  /**
   * Reads a staged item, which has {@code fallbackId} if it names no id of its own.
   *
   * @throws MalformedRecord if the tree is no staged item
   */
  public static StagedEntry read(Map<String, ?> tree, String fallbackId) {
    return read(new Fields(tree), fallbackId);
  }

  static StagedEntry read(Fields fields, String fallbackId) {
    String id = fields.text("id", fallbackId);
    String signal = fields.text("origin_signal");
    Instant created = fields.time("created_at").orElse(Instant.EPOCH);
    Fields draftFields = fields.child(DRAFT, "summary");
    Entry draft = EntryFormat.read(draftFields, StagedEntry.entryId(id), created);
    if (!draftFields.has("source")) {
      // The original tool's drafts know their source only through the signal that they name.
      List<Ref> refs = signal.isEmpty() ? List.of() : List.of(new Ref(Ref.Type.SESSION, signal));
      draft =
          draft.toBuilder().source(new Source(Source.Kind.CONVERSATION, refs, "", created)).build();
    }
    StagedEntry.Review review =
        fields.choice("review_status", StagedEntry.Review.values(), StagedEntry.Review.PENDING);
    String reason = fields.text("routing_reason");
    Optional<Phase> phase = fields.optionalChoice("phase", Phase.values());
    Map<String, ?> extras = new LinkedHashMap<>(fields.unread());
    extras.keySet().removeIf(DRAFT::equalsIgnoreCase); // the draft keeps its own
    return new StagedEntry(id, signal, draft, review, reason, phase, created, extras);
  }

  public static Tree write(StagedEntry staged) {
    return new Tree()
        .put("id", staged.id())
        .put("origin_signal", staged.originSignal())
        .put("review_status", staged.review())
        .put("routing_reason", staged.routingReason())
        .putIfAny("phase", staged.phase())
        .put(DRAFT, EntryFormat.write(staged.draft()))
        .put("created_at", staged.createdAt())
        .keep(staged.extras());
  }
}
