package dev.cairn.domain.memory;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds an {@link Entry}, or a changed copy of one. */
public final class EntryBuilder {

  private String id;
  private EntryType type;
  private String domain = Entry.UNKNOWN_DOMAIN;
  private Scope scope = Scope.LOCAL;
  private Status status = Status.ACTIVE;
  private Origin origin = Origin.REPORTED;
  private Health health = Health.OK;
  private Confidence confidence = Confidence.HIGH;
  private Source source;
  private String subject;
  private String category = "";
  private String summary;
  private Optional<Option> chosen = Optional.empty();
  private List<Option> rejected = List.of();
  private Effect effect;
  private String instruction = "";
  private Revisit revisit = Revisit.NEVER;
  private List<String> forbid = List.of();
  private List<String> keywords = List.of();
  private Relations relations = Relations.NONE;
  private Instant createdAt;
  private Instant updatedAt;
  private Optional<Instant> confirmedAt = Optional.empty();
  private Map<String, ?> extras = Map.of();

  EntryBuilder(String id, EntryType type, String subject, Instant createdAt) {
    this.id = id;
    this.type = type;
    this.subject = subject;
    this.createdAt = createdAt;
    source = new Source(Source.Kind.MANUAL, List.of(), "", createdAt);
    summary = subject;
    effect = type.usualEffect();
    updatedAt = createdAt;
  }

  EntryBuilder(Entry entry) {
    id = entry.id();
    type = entry.type();
    domain = entry.domain();
    scope = entry.scope();
    status = entry.status();
    origin = entry.origin();
    health = entry.health();
    confidence = entry.confidence();
    source = entry.source();
    subject = entry.subject();
    category = entry.category();
    summary = entry.summary();
    chosen = entry.chosen();
    rejected = entry.rejected();
    effect = entry.effect();
    instruction = entry.instruction();
    revisit = entry.revisit();
    forbid = entry.forbid();
    keywords = entry.keywords();
    relations = entry.relations();
    createdAt = entry.createdAt();
    updatedAt = entry.updatedAt();
    confirmedAt = entry.confirmedAt();
    extras = entry.extras();
  }

  public EntryBuilder id(String value) {
    id = value;
    return this;
  }

  public EntryBuilder type(EntryType value) {
    type = value;
    return this;
  }

  public EntryBuilder domain(String value) {
    domain = value;
    return this;
  }

  public EntryBuilder scope(Scope value) {
    scope = value;
    return this;
  }

  public EntryBuilder status(Status value) {
    status = value;
    return this;
  }

  public EntryBuilder origin(Origin value) {
    origin = value;
    return this;
  }

  public EntryBuilder health(Health value) {
    health = value;
    return this;
  }

  public EntryBuilder confidence(Confidence value) {
    confidence = value;
    return this;
  }

  public EntryBuilder source(Source value) {
    source = value;
    return this;
  }

  public EntryBuilder subject(String value) {
    subject = value;
    return this;
  }

  public EntryBuilder category(String value) {
    category = value;
    return this;
  }

  public EntryBuilder summary(String value) {
    summary = value;
    return this;
  }

  public EntryBuilder chosen(Option value) {
    chosen = Optional.of(value);
    return this;
  }

  public EntryBuilder rejected(List<Option> value) {
    rejected = value;
    return this;
  }

  public EntryBuilder effect(Effect value) {
    effect = value;
    return this;
  }

  public EntryBuilder instruction(String value) {
    instruction = value;
    return this;
  }

  public EntryBuilder revisit(Revisit value) {
    revisit = value;
    return this;
  }

  public EntryBuilder forbid(List<String> value) {
    forbid = value;
    return this;
  }

  public EntryBuilder keywords(List<String> value) {
    keywords = value;
    return this;
  }

  public EntryBuilder relations(Relations value) {
    relations = value;
    return this;
  }

  public EntryBuilder createdAt(Instant value) {
    createdAt = value;
    return this;
  }

  public EntryBuilder updatedAt(Instant value) {
    updatedAt = value;
    return this;
  }

  public EntryBuilder confirmedAt(Instant value) {
    confirmedAt = Optional.of(value);
    return this;
  }

  public EntryBuilder extras(Map<String, ?> value) {
    extras = value;
    return this;
  }

  public Entry build() {
    return new Entry(
        id,
        type,
        domain,
        scope,
        status,
        origin,
        health,
        confidence,
        source,
        subject,
        category,
        summary,
        chosen,
        rejected,
        effect,
        instruction,
        revisit,
        forbid,
        keywords,
        relations,
        createdAt,
        updatedAt,
        confirmedAt,
        extras);
  }
}
