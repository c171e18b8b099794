package dev.cairn.domain.memory;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.Spelled;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * Where an entry was learned.
 *
 * @param userSaid the user's words as an agent reported them, or empty: a claim, not a confirmation
 */
public record Source(Kind kind, List<Ref> refs, String userSaid, Instant capturedAt) {

  /** The ways in which Cairn learns. */
  public enum Kind implements Spelled {
    GIT_REVERT,
    GIT_DEPENDENCY,
    CONVERSATION,
    MANUAL;

    @Override
    public String spelling() {
      return Spelled.super.spelling().replace('_', '-');
    }

    /** The origin of an entry whose file names none. */
    public Origin impliedOrigin() {
      return this == GIT_REVERT || this == GIT_DEPENDENCY ? Origin.GIT : Origin.REPORTED;
    }
  }

  public Source {
    requireNonNull(kind, "kind");
    requireNonNull(userSaid, "userSaid");
    requireNonNull(capturedAt, "capturedAt");
    refs = List.copyOf(requireNonNull(refs, "refs"));
  }

  /** The files of the decision records that the entry was imported from, if any. */
  public List<String> decisionRecords() {
    return ids(Ref.Type.MANUAL).stream()
        .filter(id -> id.startsWith("adr:") && id.contains("@"))
        .map(id -> id.substring("adr:".length(), id.lastIndexOf('@')))
        .distinct()
        .toList();
  }

  public List<String> ids(Ref.Type type) {
    requireNonNull(type, "type");
    List<String> ids = new ArrayList<>(refs.size());
    for (Ref ref : refs) {
      if (ref.type() == type) {
        ids.add(ref.id());
      }
    }
    return ids;
  }
}
