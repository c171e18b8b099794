package dev.cairn.domain.memory;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.text.Spelled;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * Narrows a list of entries or drafts. What is empty lets all pass, and letter case is ignored.
 *
 * @param words each must be somewhere in the subject, the summary, the reason or the instruction
 */
public record EntryFilter(
    Optional<Kind> kind,
    String domain,
    Optional<Origin> origin,
    Optional<Status> status,
    String words) {

  public EntryFilter {
    requireNonNull(kind, "kind");
    requireNonNull(domain, "domain");
    requireNonNull(origin, "origin");
    requireNonNull(status, "status");
    requireNonNull(words, "words");
  }

  /** The types as people know them: a gotcha is stored as an experiment. */
  public enum Kind implements Spelled {
    DECISION,
    REJECTION,
    TRANSITION,
    DEBT,
    GOTCHA,
    EXPERIMENT;

    public static Kind of(Entry entry) {
      return requireNonNull(entry, "entry").isGotcha() ? GOTCHA : valueOf(entry.type().name());
    }
  }

  public boolean passes(Entry entry) {
    requireNonNull(entry, "entry");
    return kind.map(it -> it == Kind.of(entry) || it.name().equals(entry.type().name()))
            .orElse(true)
        && (domain.isBlank() || domain.strip().equalsIgnoreCase(entry.domain()))
        && origin.map(it -> it == entry.origin()).orElse(true)
        && status.map(it -> it == entry.status()).orElse(true)
        && (words.isBlank() || hasWords(entry));
  }

  private boolean hasWords(Entry entry) {
    String text =
        String.join("\n", entry.subject(), entry.summary(), entry.reason(), entry.instruction())
            .toLowerCase(Locale.ROOT);
    return Arrays.stream(words.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(text::contains);
  }
}
