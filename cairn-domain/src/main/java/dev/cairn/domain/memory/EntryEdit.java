package dev.cairn.domain.memory;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.internal.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A person's correction of an entry. What is absent stays as it is. */
public record EntryEdit(
    Optional<String> subject,
    Optional<String> reason,
    Optional<String> instruction,
    Optional<String> domain,
    Optional<List<String>> rejected,
    Optional<List<String>> revisitWhen,
    Optional<List<String>> forbid,
    Optional<List<String>> keywords,
    Optional<List<String>> files) {
  public EntryEdit {
    requireNonNull(subject, "subject");
    requireNonNull(reason, "reason");
    requireNonNull(instruction, "instruction");
    requireNonNull(domain, "domain");
    requireNonNull(rejected, "rejected");
    requireNonNull(revisitWhen, "revisitWhen");
    requireNonNull(forbid, "forbid");
    requireNonNull(keywords, "keywords");
    requireNonNull(files, "files");
  }

  /** The corrected entry, or the same one when the edit changes nothing. */
  public Entry applyTo(Entry entry, Instant now) {
    EntryBuilder edited = requireNonNull(entry, "entry").toBuilder();
    requireNonNull(now, "now");
    instruction.ifPresent(edited::instruction);
    domain.ifPresent(edited::domain);
    forbid.ifPresent(edited::forbid);
    keywords.ifPresent(edited::keywords);
    revisitWhen.ifPresent(when -> edited.revisit(new Revisit(when, entry.revisit().state())));
    files.ifPresent(paths -> edited.source(withFiles(entry.source(), paths)));
    rejected.ifPresent(names -> edited.rejected(withAlternatives(entry, names)));
    Entry result = edited.build();
    if (reason.isPresent() && !reason.get().equals(result.reason())) {
      result = withReason(result, reason.get());
    }
    if (subject.isPresent()) {
      result = withSubject(result, subject.get());
    }
    return result.equals(entry) ? entry : result.toBuilder().updatedAt(now).build();
  }

  private static Source withFiles(Source source, List<String> paths) {
    Stream<Ref> others = source.refs().stream().filter(ref -> ref.type() != Ref.Type.FILE);
    List<Ref> refs = Stream.concat(others, paths.stream().map(Ref::file)).toList();
    return new Source(source.kind(), refs, source.userSaid(), source.capturedAt());
  }

  /** An alternative that stays keeps the reason why it lost. */
  private static List<Option> withAlternatives(Entry entry, List<String> names) {
    Stream<String> own = entry.rejectsSubject() ? Stream.of(entry.subject()) : Stream.empty();
    return Stream.concat(own, names.stream())
        .distinct()
        .map(name -> optionNamed(entry, name))
        .toList();
  }

  private static Option optionNamed(Entry entry, String name) {
    return Lists.find(entry.rejected(), option -> option.what().equals(name))
        .orElse(new Option(name, ""));
  }

  private static Entry withReason(Entry entry, String reason) {
    if (!entry.rejectsSubject()) {
      String what = entry.chosen().map(Option::what).orElse(entry.subject());
      return entry.toBuilder().chosen(new Option(what, reason)).build();
    }
    List<Option> rejected = new ArrayList<>(entry.rejected());
    String what = rejected.isEmpty() ? entry.subject() : rejected.remove(0).what();
    rejected.add(0, new Option(what, reason));
    return entry.toBuilder().rejected(rejected).build();
  }

  /** The subject also stands in the summary and in an option, unless those say more. */
  private static Entry withSubject(Entry entry, String subject) {
    UnaryOperator<String> rename = text -> text.equals(entry.subject()) ? subject : text;
    UnaryOperator<Option> renamed =
        option -> new Option(rename.apply(option.what()), option.reason());
    EntryBuilder edited =
        entry.toBuilder()
            .subject(subject)
            .summary(rename.apply(entry.summary()))
            .rejected(entry.rejected().stream().map(renamed).toList());
    entry.chosen().map(renamed).ifPresent(edited::chosen);
    return edited.build();
  }
}
