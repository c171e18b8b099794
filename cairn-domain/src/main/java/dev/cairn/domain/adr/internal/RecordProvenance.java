package dev.cairn.domain.adr.internal;

import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.text.Spelled;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a record was when an entry was made from it, kept among the entry's refs as {@code
 * adr:FILE@STANDING-DIGEST}. It tells a change of the record from a person's change of the entry.
 */
public record RecordProvenance(String file, Standing standing, String digest) {

  private static final Pattern FORM = Pattern.compile("(?s)adr:(.+)@([a-z]+)-(\\w+)");

  /** An entry has several once duplicates were merged into it. */
  static List<RecordProvenance> on(Entry entry) {
    return entry.source().refs().stream().flatMap(ref -> parse(ref).stream()).toList();
  }

  /** The status that an import gives the entry. A proposal's entry waits out of sight. */
  Status status() {
    return switch (standing) {
      case ACCEPTED, REJECTED -> Status.ACTIVE;
      case SUPERSEDED -> Status.SUPERSEDED;
      case DEPRECATED, PROPOSED -> Status.ARCHIVED;
    };
  }

  boolean saysTheSameAs(RecordProvenance other) {
    return standing == other.standing && digest.equals(other.digest);
  }

  RecordProvenance movedTo(String newFile) {
    return new RecordProvenance(newFile, standing, digest);
  }

  Ref ref() {
    return new Ref(Ref.Type.MANUAL, "adr:" + file + "@" + standing.spelling() + "-" + digest);
  }

  /** The entry with this imprint in the place of an older one. */
  Entry replace(RecordProvenance old, Entry entry) {
    Source source = entry.source();
    List<Ref> refs =
        source.refs().stream().map(ref -> ref.equals(old.ref()) ? ref() : ref).toList();
    return entry.toBuilder()
        .source(new Source(source.kind(), refs, source.userSaid(), source.capturedAt()))
        .build();
  }

  private static Optional<RecordProvenance> parse(Ref ref) {
    Matcher form = FORM.matcher(ref.id());
    return ref.type() == Ref.Type.MANUAL && form.matches()
        ? Spelled.find(Standing.values(), form.group(2))
            .map(standing -> new RecordProvenance(form.group(1), standing, form.group(3)))
        : Optional.empty();
  }
}
