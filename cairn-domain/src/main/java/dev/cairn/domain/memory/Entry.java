package dev.cairn.domain.memory;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One thing that a project knows. Text that nobody gave is empty, never null.
 *
 * <p>A rejection lists its own subject first in {@code rejected}, with the reason. Every other type
 * keeps its reason in {@code chosen}. A gotcha is an experiment that warns: its subject is the
 * symptom, its reason the cause and its instruction the fix.
 *
 * @param category for a lesson about packages, their ecosystem
 * @param forbid rules for {@code check}, as they were written
 * @param keywords other words for the subject: searched, never shown
 * @param confirmedAt when a person last confirmed the entry
 * @param extras keys of the stored record that Cairn does not use, kept for the next write
 */
public record Entry(
    String id,
    EntryType type,
    String domain,
    Scope scope,
    Status status,
    Origin origin,
    Health health,
    Confidence confidence,
    Source source,
    String subject,
    String category,
    String summary,
    Optional<Option> chosen,
    List<Option> rejected,
    Effect effect,
    String instruction,
    Revisit revisit,
    List<String> forbid,
    List<String> keywords,
    Relations relations,
    Instant createdAt,
    Instant updatedAt,
    Optional<Instant> confirmedAt,
    Map<String, ?> extras) {

  /** The domain of an entry for which none was given. */
  public static final String UNKNOWN_DOMAIN = "unknown";

  /** The key under which {@link #extras} hold {@link #learnedFrom}. */
  public static final String LEARNED_FROM = "learned_from";

  public Entry {
    requireNonNull(id, "id");
    requireNonNull(type, "type");
    requireNonNull(domain, "domain");
    requireNonNull(scope, "scope");
    requireNonNull(status, "status");
    requireNonNull(origin, "origin");
    requireNonNull(health, "health");
    requireNonNull(confidence, "confidence");
    requireNonNull(source, "source");
    requireNonNull(subject, "subject");
    requireNonNull(category, "category");
    requireNonNull(summary, "summary");
    requireNonNull(chosen, "chosen");
    requireNonNull(effect, "effect");
    requireNonNull(instruction, "instruction");
    requireNonNull(revisit, "revisit");
    requireNonNull(relations, "relations");
    requireNonNull(createdAt, "createdAt");
    requireNonNull(updatedAt, "updatedAt");
    requireNonNull(confirmedAt, "confirmedAt");
    requireNonNull(extras, "extras");
    rejected = List.copyOf(requireNonNull(rejected, "rejected"));
    forbid = List.copyOf(requireNonNull(forbid, "forbid"));
    keywords = List.copyOf(requireNonNull(keywords, "keywords"));
  }

  /** Starts an active, local, reported entry of an unknown domain. */
  public static EntryBuilder builder(String id, EntryType type, String subject, Instant createdAt) {
    return new EntryBuilder(id, type, subject, createdAt);
  }

  public EntryBuilder toBuilder() {
    return new EntryBuilder(this);
  }

  /** The name of the source that taught it, such as {@code git}; empty if somebody reported it. */
  public String learnedFrom() {
    if (extras.get(LEARNED_FROM) instanceof String name) {
      return name;
    }
    boolean confirmedLesson =
        isConfirmed() && source.kind() == Source.Kind.MANUAL && !commits().isEmpty();
    return origin == Origin.GIT || source.kind().impliedOrigin() == Origin.GIT || confirmedLesson
        ? Origin.GIT.spelling()
        : "";
  }

  public boolean isActive() {
    return status == Status.ACTIVE;
  }

  public boolean isGlobal() {
    return scope == Scope.GLOBAL;
  }

  public boolean isConfirmed() {
    return origin == Origin.CONFIRMED;
  }

  public boolean isGotcha() {
    return type == EntryType.EXPERIMENT && effect == Effect.WARN_BEFORE;
  }

  /** Whether the subject itself is the thing to stay away from. */
  public boolean rejectsSubject() {
    return effect == Effect.AVOID_SUGGESTION;
  }

  /** Why the entry holds, or empty. */
  public String reason() {
    String forChoice = chosen.isPresent() ? chosen.get().reason() : "";
    String against = rejected.isEmpty() ? "" : rejected.get(0).reason();
    if (rejectsSubject()) {
      return against.isEmpty() ? forChoice : against;
    }
    return forChoice.isEmpty() ? against : forChoice;
  }

  /** The rejected options other than the subject itself. */
  public List<Option> alternatives() {
    return rejected.stream().filter(option -> !option.what().equals(subject)).toList();
  }

  /** Everything that the entry rules out by name. */
  public List<String> rejectedNames() {
    List<String> names = new ArrayList<>();
    if (rejectsSubject()) {
      names.add(subject);
    }
    for (Option option : rejected) {
      if (!option.what().isEmpty() && !names.contains(option.what())) {
        names.add(option.what());
      }
    }
    return names;
  }

  public List<String> files() {
    return source.ids(Ref.Type.FILE);
  }

  public List<String> commits() {
    return source.ids(Ref.Type.COMMIT);
  }

  /** The day on which it was recorded, in UTC; empty for a lesson whose source gives no date. */
  public String day() {
    return createdAt.equals(Instant.EPOCH)
        ? ""
        : LocalDate.ofInstant(createdAt, ZoneOffset.UTC).toString();
  }
}
