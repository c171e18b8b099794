package dev.cairn.domain.browse.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.aging.internal.Citations;
import dev.cairn.domain.aging.internal.SourceQuote;
import dev.cairn.domain.browse.QuoteInContext;
import dev.cairn.domain.evidence.Evidence;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.source.ProjectFiles;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows the words that an entry was learned from where they stand. */
public final class QuoteContexts {
  private static final int LINES_AROUND = 3;
  private static final int MOST_AROUND = 400;

  private QuoteContexts() {}

  /** The quote alone, for which nothing is read. */
  public static Optional<QuoteInContext> bare(Entry entry, Aging aging) {
    return Citations.sourceOf(entry)
        .map(source -> new QuoteInContext(aging.citeOf(entry), "", source.quote(), ""));
  }

  /**
   * A store may come from a stranger and cite any path, so only a tracked file is read, and only
   * around words that the entry already holds.
   */
  public static Optional<QuoteInContext> of(
      Entry entry, Aging aging, ProjectFiles files, Supplier<Evidence> evidence) {
    return Citations.sourceOf(entry)
        .flatMap(
            source -> {
              String cite = aging.citeOf(entry);
              return textsAt(source, cite, files, evidence)
                  .flatMap(text -> within(Secrets.without(text), source.quote(), cite).stream())
                  .findFirst();
            })
        .or(() -> bare(entry, aging));
  }

  /** A passage has lost its markup, so it may hold a quote that its file does not. */
  private static Stream<String> textsAt(
      SourceQuote source, String cite, ProjectFiles files, Supplier<Evidence> evidence) {
    if (!source.session().isEmpty()) {
      return Stream.empty();
    }
    Stream<String> file =
        source.file().isEmpty()
            ? Stream.empty()
            : files.read(cite.substring(0, cite.lastIndexOf(':'))).stream();
    Stream<String> passages =
        Stream.of(evidence) // Read only if the file does not have the quote.
            .flatMap(gathered -> gathered.get().passages().stream())
            .filter(passage -> passage.place().cite().equals(cite))
            .map(passage -> passage.about() + "\n" + passage.text());
    return Stream.concat(file, passages);
  }

  private static Optional<QuoteInContext> within(String text, String quote, String cite) {
    String wrapped =
        Arrays.stream(quote.strip().split("\\s+", -1))
            .map(Pattern::quote)
            .collect(Collectors.joining("[\\s#*/>]{1,80}?"));
    Matcher found = Pattern.compile(wrapped).matcher(text);
    if (quote.isBlank() || !found.find()) {
      return Optional.empty();
    }
    int from = found.start();
    int to = found.end() - 1;
    for (int line = 0; line <= LINES_AROUND; line++) {
      from = text.lastIndexOf('\n', from - 1);
      int next = text.indexOf('\n', to + 1);
      to = next < 0 ? text.length() : next;
    }
    return Optional.of(
        new QuoteInContext(
            cite,
            text.substring(Math.max(from + 1, found.start() - MOST_AROUND), found.start())
                .replaceFirst("^\\n+", ""),
            found.group(),
            text.substring(found.end(), Math.min(to, found.end() + MOST_AROUND)).stripTrailing()));
  }
}
