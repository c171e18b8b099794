package dev.cairn.ui;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.browse.EntryQuery;
import dev.cairn.domain.browse.Facet;
import dev.cairn.domain.memory.EntryEdit;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Message;
import dev.cairn.files.MalformedText;
import dev.cairn.files.PlainJson;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JSON object that the page sends with a call. */
record CallArguments(Map<String, @Nullable Object> members) {
  static CallArguments parse(String body) {
    try {
      return new CallArguments(PlainJson.readObject(body));
    } catch (MalformedText e) {
      throw CairnException.refused(Message.of("The request is not a JSON object."));
    }
  }

  Optional<String> optional(String name) {
    return Optional.ofNullable(members.get(name)).map(value -> as(String.class, value, name));
  }

  String text(String name) {
    return optional(name).orElse("");
  }

  Optional<List<String>> optionalList(String name) {
    return Optional.ofNullable(members.get(name))
        .map(
            value -> {
              List<?> items = as(List.class, value, name);
              return items.stream().map(item -> as(String.class, item, name)).toList();
            });
  }

  List<String> list(String name) {
    return optionalList(name).orElse(List.of());
  }

  int number(String name, int fallback) {
    Object value = members.get(name);
    return value == null ? fallback : as(Number.class, value, name).intValue();
  }

  EntryQuery query() {
    List<EntryQuery.Filter> filters =
        Stream.of(Facet.values())
            .map(facet -> new EntryQuery.Filter(facet, text(facet.spelling())))
            .filter(filter -> !filter.wanted().isEmpty())
            .toList();
    return new EntryQuery(text("words"), filters, number("offset", 0), number("limit", 50));
  }

  EntryEdit edit() {
    return new EntryEdit(
        optional("subject"),
        optional("reason"),
        optional("instruction"),
        optional("domain"),
        optionalList("rejected"),
        optionalList("revisit_when"),
        optionalList("forbid"),
        optionalList("keywords"),
        optionalList("files"));
  }

  Report report() {
    String subject = text("subject");
    Report.Builder report =
        switch (text("type")) {
          case "decision" -> Report.of(SignalType.DECISION, subject);
          case "rejection" -> Report.of(SignalType.USER_REJECTION, subject);
          case "debt" -> Report.of(SignalType.DEBT_ACCEPTANCE, subject);
          case "gotcha" -> Report.ofGotcha(subject).fix(text("instruction"));
          default -> throw unusable("type");
        };
    optional("domain").ifPresent(report::domain);
    return report
        .reason(text("reason"))
        .rejected(list("rejected"))
        .revisitWhen(list("revisit_when"))
        .forbid(list("forbid"))
        .keywords(list("keywords"))
        .files(list("files"))
        .build();
  }

  private static <T> T as(Class<T> type, @Nullable Object value, String name) {
    if (value == null || !type.isInstance(value)) {
      throw unusable(name);
    }
    return type.cast(value);
  }

  private static CairnException unusable(String name) {
    return CairnException.refused(Message.of("The request has an unusable \"{0}\".", name));
  }
}
