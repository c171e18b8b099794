package dev.cairn.domain.format;

import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Health;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Relations;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.memory.Scope;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.text.Tree;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An entry as a tree: the original tool's keys and values, and a few keys that it ignores. */
public final class EntryFormat {

  private EntryFormat() {}

  /**
   * Reads an entry, which has {@code fallbackId} if it names no id of its own.
   *
   * @throws MalformedRecord if the tree is no entry
   */
  public static Entry read(Map<String, ?> tree, String fallbackId) {
    return read(new Fields(tree), fallbackId, Instant.EPOCH);
  }

  static Entry read(Fields fields, String fallbackId, Instant fallbackTime) {
    EntryType type = fields.choice("type", EntryType.values());
    Fields subject = fields.child("subject", "name");
    String name = subject.text("name", fields.text("summary"));
    if (name.isEmpty()) {
      throw fields.missing("subject");
    }
    Fields source = fields.child("source", "kind");
    Optional<Instant> captured = source.time("captured_at");
    Instant created = fields.time("created_at").or(() -> captured).orElse(fallbackTime);
    Source.Kind kind = source.choice("kind", Source.Kind.values(), Source.Kind.MANUAL);
    Fields effect = fields.child("behavior_effect", "type");
    Entry entry =
        new Entry(
            fields.text("id", fallbackId),
            type,
            fields.text("domain", Entry.UNKNOWN_DOMAIN),
            fields.choice("scope", Scope.values(), Scope.LOCAL),
            fields.choice("status", Status.values(), Status.ACTIVE),
            fields.choice("origin", Origin.values(), kind.impliedOrigin()),
            health(fields.child("health", "state")),
            fields
                .child("confidence", "level")
                .choice("level", Confidence.values(), Confidence.HIGH),
            new Source(kind, refs(source), source.text("user_said"), captured.orElse(created)),
            name,
            subject.text("category"),
            fields.text("summary", name),
            option(fields.child("chosen", "what")),
            rejected(fields),
            effect.choice("type", Effect.values(), type.usualEffect()),
            effect.text("instruction"),
            revisit(fields.child("revisit", "when")),
            RuleKeys.read(fields),
            fields.texts("keywords"),
            relations(fields.child("relations", "related")),
            created,
            fields.time("updated_at").orElse(created),
            fields.time("confirmed_at"),
            Map.of());
    return withLooseReason(entry, fields).extras(fields.unread()).build();
  }

  /** People write the reason beside the subject, where it can only be the entry's own. */
  private static EntryBuilder withLooseReason(Entry entry, Fields fields) {
    if (!entry.reason().isEmpty() || !fields.isText("reason")) {
      return entry.toBuilder();
    }
    EntryEdit edit =
        new EntryEdit(
            Optional.empty(),
            Optional.of(fields.text("reason")),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    return edit.applyTo(entry, entry.updatedAt()).toBuilder();
  }

  public static Tree write(Entry entry) {
    List<Tree> rejected = entry.rejected().stream().map(EntryFormat::write).toList();
    Health health = entry.health();
    Relations relations = entry.relations();
    return new Tree()
        .put("id", entry.id())
        .put("type", entry.type())
        .put("domain", entry.domain())
        .put("scope", entry.scope())
        .put("status", entry.status())
        .put("origin", entry.origin())
        .put(
            "subject",
            new Tree().put("name", entry.subject()).putIfAny("category", entry.category()))
        .put("summary", entry.summary())
        .putIfAny("chosen", entry.chosen().map(EntryFormat::write))
        .putIfAny("rejected", rejected.stream().findFirst())
        .putIfAny("also_rejected", rejected.stream().skip(1).toList())
        .put(
            "behavior_effect",
            new Tree().put("type", entry.effect()).put("instruction", entry.instruction()))
        .put(
            "revisit",
            new Tree().put("when", entry.revisit().when()).put("status", entry.revisit().state()))
        .putIfAny("forbid", RuleKeys.general(entry.forbid()))
        .putIfAny("forbid_commands", RuleKeys.commands(entry.forbid()))
        .putIfAny("keywords", entry.keywords())
        .put("source", write(entry.source()))
        .put("confidence", new Tree().put("level", entry.confidence()))
        .put(
            "health",
            new Tree()
                .put("state", health.state())
                .put("reason", health.reason().isEmpty() ? null : health.reason()))
        .put(
            "relations",
            new Tree()
                .put("related", relations.related())
                .put("conflicts", relations.conflicts())
                .putIfAny("supersedes", relations.supersedes()))
        .put("created_at", entry.createdAt())
        .put("updated_at", entry.updatedAt())
        .putIfAny("confirmed_at", entry.confirmedAt())
        .keep(entry.extras());
  }

  private static Tree write(Source source) {
    return new Tree()
        .put("kind", source.kind())
        .put(
            "refs",
            source.refs().stream()
                .map(ref -> new Tree().put("type", ref.type()).put("id", ref.id()))
                .toList())
        .putIfAny("user_said", source.userSaid())
        .put("captured_at", source.capturedAt());
  }

  private static Tree write(Option option) {
    return new Tree().put("what", option.what()).put("reason", option.reason());
  }

  private static Health health(Fields health) {
    return new Health(
        health.choice("state", Health.State.values(), Health.State.OK), health.text("reason"));
  }

  private static List<Ref> refs(Fields source) {
    return source.list("refs", "id").stream()
        .map(ref -> new Ref(ref.choice("type", Ref.Type.values(), Ref.Type.MANUAL), ref.text("id")))
        .toList();
  }

  /** The original has room for one rejected option, so the others follow in a key of their own. */
  private static List<Option> rejected(Fields fields) {
    List<Fields> first =
        fields.isList("rejected")
            ? fields.list("rejected", "what")
            : List.of(fields.child("rejected", "what"));
    return Stream.concat(first.stream(), fields.list("also_rejected", "what").stream())
        .flatMap(option -> option(option).stream())
        .toList();
  }

  private static Optional<Option> option(Fields fields) {
    Option option = new Option(fields.text("what"), fields.text("reason"));
    return fields.has("what") || fields.has("reason") ? Optional.of(option) : Optional.empty();
  }

  private static Revisit revisit(Fields revisit) {
    return new Revisit(
        revisit.texts("when"),
        revisit.choice("status", Revisit.State.values(), Revisit.State.NOT_MET));
  }

  private static Relations relations(Fields relations) {
    return new Relations(
        relations.texts("related"), relations.texts("conflicts"), relations.texts("supersedes"));
  }
}
