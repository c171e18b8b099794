package dev.cairn.domain.format.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.format.UnreadKey;
import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An entry in a cache. A cold start decodes thousands, so each enum's values are copied once. */
final class EntryCodec implements RecordCodec<Entry> {
  private static final EntryType[] TYPES = EntryType.values();
  private static final Scope[] SCOPES = Scope.values();
  private static final Status[] STATUSES = Status.values();
  private static final Origin[] ORIGINS = Origin.values();
  private static final Health.State[] HEALTH_STATES = Health.State.values();
  private static final Confidence[] CONFIDENCES = Confidence.values();
  private static final Source.Kind[] SOURCE_KINDS = Source.Kind.values();
  private static final Ref.Type[] REF_TYPES = Ref.Type.values();
  private static final Effect[] EFFECTS = Effect.values();
  private static final Revisit.State[] REVISIT_STATES = Revisit.State.values();

  @Override
  public String idOf(Entry entry) {
    return entry.id();
  }

  @Override
  public Entry fromTree(Map<String, ?> tree, String fallbackId) {
    return EntryFormat.read(tree, fallbackId);
  }

  @Override
  public List<UnreadKey> unreadKeys(Map<String, ?> tree) {
    return UnreadKey.inEntry(tree);
  }

  @Override
  public Map<String, ?> toTree(Entry entry) {
    return EntryFormat.write(entry).toMap();
  }

  @Override
  public void write(BytesOut out, Entry entry) {
    out.text(entry.id()).choice(entry.type()).text(entry.domain());
    out.choice(entry.scope()).choice(entry.status()).choice(entry.origin());
    out.choice(entry.health().state()).text(entry.health().reason()).choice(entry.confidence());
    write(out, entry.source());
    out.text(entry.subject()).text(entry.category()).text(entry.summary());
    out.flag(entry.chosen().isPresent());
    entry.chosen().ifPresent(option -> write(out, option));
    out.count(entry.rejected().size());
    entry.rejected().forEach(option -> write(out, option));
    out.choice(entry.effect()).text(entry.instruction());
    out.texts(entry.revisit().when()).choice(entry.revisit().state());
    out.texts(entry.forbid()).texts(entry.keywords());
    Relations relations = entry.relations();
    out.texts(relations.related()).texts(relations.conflicts()).texts(relations.supersedes());
    out.time(entry.createdAt()).time(entry.updatedAt()).flag(entry.confirmedAt().isPresent());
    entry.confirmedAt().ifPresent(out::time);
    out.tree(entry.extras());
  }

  @Override
  public Entry read(BytesIn in) {
    return new Entry(
        in.text(),
        in.choice(TYPES),
        in.text(),
        in.choice(SCOPES),
        in.choice(STATUSES),
        in.choice(ORIGINS),
        new Health(in.choice(HEALTH_STATES), in.text()),
        in.choice(CONFIDENCES),
        new Source(in.choice(SOURCE_KINDS), refs(in), in.text(), in.time()),
        in.text(),
        in.text(),
        in.text(),
        in.flag() ? Optional.of(option(in)) : Optional.empty(),
        options(in),
        in.choice(EFFECTS),
        in.text(),
        new Revisit(in.texts(), in.choice(REVISIT_STATES)),
        in.texts(),
        in.texts(),
        new Relations(in.texts(), in.texts(), in.texts()),
        in.time(),
        in.time(),
        in.flag() ? Optional.of(in.time()) : Optional.empty(),
        in.tree());
  }

  private static void write(BytesOut out, Source source) {
    out.choice(source.kind()).count(source.refs().size());
    source.refs().forEach(ref -> out.choice(ref.type()).text(ref.id()));
    out.text(source.userSaid()).time(source.capturedAt());
  }

  private static void write(BytesOut out, Option option) {
    out.text(option.what()).text(option.reason());
  }

  private static List<Ref> refs(BytesIn in) {
    Ref[] refs = new Ref[in.count()];
    for (int i = 0; i < refs.length; i++) {
      refs[i] = new Ref(in.choice(REF_TYPES), in.text());
    }
    return List.of(refs);
  }

  private static List<Option> options(BytesIn in) {
    Option[] options = new Option[in.count()];
    for (int i = 0; i < options.length; i++) {
      options[i] = option(in);
    }
    return List.of(options);
  }

  private static Option option(BytesIn in) {
    return new Option(in.text(), in.text());
  }
}
