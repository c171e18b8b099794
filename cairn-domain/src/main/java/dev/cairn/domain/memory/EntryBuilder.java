package dev.cairn.domain.memory;

import static java.util.Objects.requireNonNull;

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
    this.id = requireNonNull(id, "id");
    this.type = requireNonNull(type, "type");
    this.subject = requireNonNull(subject, "subject");
    this.createdAt = requireNonNull(createdAt, "createdAt");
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

  public EntryBuilder id(String id) {
    this.id = requireNonNull(id, "id");
    return this;
  }

  public EntryBuilder type(EntryType type) {
    this.type = requireNonNull(type, "type");
    return this;
  }

  public EntryBuilder domain(String domain) {
    this.domain = requireNonNull(domain, "domain");
    return this;
  }

  public EntryBuilder scope(Scope scope) {
    this.scope = requireNonNull(scope, "scope");
    return this;
  }

  public EntryBuilder status(Status status) {
    this.status = requireNonNull(status, "status");
    return this;
  }

  public EntryBuilder origin(Origin origin) {
    this.origin = requireNonNull(origin, "origin");
    return this;
  }

  public EntryBuilder health(Health health) {
    this.health = requireNonNull(health, "health");
    return this;
  }

  public EntryBuilder confidence(Confidence confidence) {
    this.confidence = requireNonNull(confidence, "confidence");
    return this;
  }

  public EntryBuilder source(Source source) {
    this.source = requireNonNull(source, "source");
    return this;
  }

  public EntryBuilder subject(String subject) {
    this.subject = requireNonNull(subject, "subject");
    return this;
  }

  public EntryBuilder category(String category) {
    this.category = requireNonNull(category, "category");
    return this;
  }

  public EntryBuilder summary(String summary) {
    this.summary = requireNonNull(summary, "summary");
    return this;
  }

  public EntryBuilder chosen(Option chosen) {
    this.chosen = Optional.of(requireNonNull(chosen, "chosen"));
    return this;
  }

  public EntryBuilder nothingChosen() {
    chosen = Optional.empty();
    return this;
  }

  public EntryBuilder rejected(List<Option> rejected) {
    this.rejected = requireNonNull(rejected, "rejected");
    return this;
  }

  public EntryBuilder effect(Effect effect) {
    this.effect = requireNonNull(effect, "effect");
    return this;
  }

  public EntryBuilder instruction(String instruction) {
    this.instruction = requireNonNull(instruction, "instruction");
    return this;
  }

  public EntryBuilder revisit(Revisit revisit) {
    this.revisit = requireNonNull(revisit, "revisit");
    return this;
  }

  public EntryBuilder forbid(List<String> forbid) {
    this.forbid = requireNonNull(forbid, "forbid");
    return this;
  }

  public EntryBuilder keywords(List<String> keywords) {
    this.keywords = requireNonNull(keywords, "keywords");
    return this;
  }

  public EntryBuilder relations(Relations relations) {
    this.relations = requireNonNull(relations, "relations");
    return this;
  }

  public EntryBuilder createdAt(Instant createdAt) {
    this.createdAt = requireNonNull(createdAt, "createdAt");
    return this;
  }

  public EntryBuilder updatedAt(Instant updatedAt) {
    this.updatedAt = requireNonNull(updatedAt, "updatedAt");
    return this;
  }

  public EntryBuilder confirmedAt(Instant confirmedAt) {
    this.confirmedAt = Optional.of(requireNonNull(confirmedAt, "confirmedAt"));
    return this;
  }

  public EntryBuilder extras(Map<String, ?> extras) {
    this.extras = requireNonNull(extras, "extras");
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
