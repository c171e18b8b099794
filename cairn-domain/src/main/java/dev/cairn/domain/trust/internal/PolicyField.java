package dev.cairn.domain.trust.internal;

import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Scope;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.internal.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a policy rule may ask about a proposal. */
enum PolicyField {
  TYPE("type"),
  SCOPE("scope"),
  DOMAIN("domain"),
  SUBJECT("subject"),
  SOURCE_KIND("source.kind"),
  SIGNAL_TYPE("signal_type"),
  CONFIDENCE("confidence.level"),
  EFFECT("behavior_effect.type"),
  AFFECTS_OUTPUT("affects_output"),
  EXPLAINED("explained");

  private final String key;

  PolicyField(String key) {
    this.key = key;
  }

  /** A dotted key may also be written without its last part, as {@code confidence}. */
  static Optional<PolicyField> named(String name) {
    return Lists.find(List.of(values()), field -> (field.key + ".").startsWith(name + "."));
  }

  static String keys() {
    return Arrays.stream(values()).map(field -> field.key).collect(Collectors.joining(", "));
  }

  /** The values that the field can have, or none when it is free text. */
  List<String> range() {
    return switch (this) {
      case TYPE -> Spelled.spellings(EntryType.values());
      case SCOPE -> Spelled.spellings(Scope.values());
      case SOURCE_KIND -> Spelled.spellings(Source.Kind.values());
      case SIGNAL_TYPE -> Spelled.spellings(SignalType.values());
      case CONFIDENCE -> Spelled.spellings(Confidence.values());
      case EFFECT -> Spelled.spellings(Effect.values());
      case AFFECTS_OUTPUT, EXPLAINED -> List.of("true", "false");
      case DOMAIN, SUBJECT -> List.of();
    };
  }

  String valueFor(SignalType type, Entry draft) {
    return switch (this) {
      case TYPE -> draft.type().spelling();
      case SCOPE -> draft.scope().spelling();
      case DOMAIN -> draft.domain();
      case SUBJECT -> draft.subject();
      case SOURCE_KIND -> draft.source().kind().spelling();
      case SIGNAL_TYPE -> type.spelling();
      case CONFIDENCE -> draft.confidence().spelling();
      case EFFECT -> draft.effect().spelling();
      case AFFECTS_OUTPUT -> Boolean.toString(draft.isGlobal());
      case EXPLAINED -> Boolean.toString(isExplained(draft));
    };
  }

  private static boolean isExplained(Entry draft) {
    return !draft.reason().isEmpty()
        || !draft.instruction().isEmpty()
        || !draft.alternatives().isEmpty()
        || !draft.source().userSaid().isEmpty();
  }
}
