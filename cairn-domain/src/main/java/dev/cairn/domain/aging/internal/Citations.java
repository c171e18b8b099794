package dev.cairn.domain.aging.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Finds the symbols and quotations in an entry's words, and notes which its files hold. */
public final class Citations {
  private static final String KEY = "cites";
  private static final String OPENING = "`\"“「";
  private static final String CLOSING = "`\"”」";
  private static final int SHORTEST = 4;
  private static final int LONGEST = 200;
  private static final int MOST = 12;
  private static final int MOST_FILES = 200;

  /** What is named beside one of these is meant to go, so its going proves nothing. */
  private static final List<String> REMOVALS =
      List.of(
          "remov delet drop replac renam deprecat retir instead migrat away longer 删 移除 去掉 替 改名 废弃 不再"
              .split(" ", -1));

  private Citations() {}

  /**
   * The entry with what it cites from its files as they are on disk, which is what can go stale.
   */
  public static Entry noted(Entry entry, Checkout checkout) {
    Set<String> quotes = quotesIn(entry);
    if (quotes.isEmpty() && !entry.extras().containsKey(KEY)) {
      return entry;
    }
    List<Map<String, ?>> cites = new ArrayList<>();
    Optional<SourceQuote> source = sourceOf(entry);
    if (source.isPresent()) {
      cites.add(source.get().written());
      quotes.remove(source.get().quote());
    }
    for (String file : filesOf(entry, checkout)) {
      String content = checkout.textOnDisk(file).orElse("");
      for (String quote : List.copyOf(quotes)) {
        if (new Citation(file, quote).occursIn(content) && quotes.remove(quote)) {
          cites.add(new TreeMap<>(Map.of("file", file, "quote", quote)));
        }
      }
    }
    Map<String, Object> extras = new LinkedHashMap<>(entry.extras());
    extras.put(KEY, cites);
    return entry.toBuilder().extras(extras).build();
  }

  /** Like {@link #noted}, once a person vouches for the entry even if its source has gone. */
  public static Entry vouchedFor(Entry entry, Aging aging, Checkout checkout) {
    Map<String, Object> extras = new LinkedHashMap<>(entry.extras());
    if (!aging.cites().containsKey(entry.id())) {
      sourceOf(entry).ifPresent(source -> extras.putAll(startingWith(source.noLongerSought())));
    }
    return noted(entry.toBuilder().extras(extras).build(), checkout);
  }

  /** The extras of a new entry that was learned from these words. */
  public static Map<String, ?> startingWith(SourceQuote source) {
    return Map.of(KEY, List.of(source.written()));
  }

  /** The words that the entry was learned from, if it was. */
  public static Optional<SourceQuote> sourceOf(Entry entry) {
    return entry.extras().get(KEY) instanceof List<?> noted && !noted.isEmpty()
        ? SourceQuote.read(noted.get(0))
        : Optional.empty();
  }

  /** Whether Cairn saw what the entry cites when it was written. If not, only history can tell. */
  static boolean areNoted(Entry entry) {
    return entry.extras().get(KEY) instanceof List;
  }

  /** What the entry's own words cite; unless that is noted, each of its {@code quotes}. */
  static List<Citation> of(Entry entry, List<String> quotes) {
    List<Citation> citations = new ArrayList<>();
    if (entry.extras().get(KEY) instanceof List<?> noted) {
      for (Object item : noted) {
        if (item instanceof Map<?, ?> cite
            && cite.get("file") instanceof String file
            && cite.get("quote") instanceof String quote
            && !quote.isBlank()
            && SourceQuote.read(item).isEmpty()) {
          citations.add(new Citation(file, quote));
        }
      }
    } else {
      for (String quote : quotes) {
        for (String file : entry.files()) {
          citations.add(new Citation(file, quote));
        }
      }
    }
    return citations;
  }

  /** A rejected thing is left out: once it is gone, the entry has only been followed. */
  static Set<String> quotesIn(Entry entry) {
    Set<String> quotes = new LinkedHashSet<>();
    if (entry.files().isEmpty() || entry.learnedFrom().equals(Origin.GIT.spelling())) {
      return quotes;
    }
    List<String> unwanted = new ArrayList<>(entry.forbid());
    for (String text : List.of(entry.subject(), entry.reason(), entry.instruction())) {
      if (addQuotes(text, quotes) && !entry.isGotcha() && speaksOfRemoval(text)) {
        unwanted.add(text);
      }
    }
    if (quotes.isEmpty()) {
      return quotes;
    }
    quotes.removeIf(String.join("\n", Lists.concat(unwanted, entry.rejectedNames()))::contains);
    return new LinkedHashSet<>(Lists.first(List.copyOf(quotes), MOST));
  }

  /** Tells whether the text has any. */
  private static boolean addQuotes(String text, Set<String> quotes) {
    boolean any = false;
    int at = 0;
    while (at < text.length()) {
      int mark = OPENING.indexOf(text.charAt(at));
      int close = mark < 0 ? -1 : text.indexOf(CLOSING.charAt(mark), at + 1);
      int end = at;
      while (Citation.inWord(text, end)) {
        end++;
      }
      String quote = "";
      if (close > 0) {
        quote = quoted(text.substring(at + 1, close).strip(), mark == 0);
        end = quote.isEmpty() ? at : close + 1;
      } else if (end > at && isSymbol(text, at, end)) {
        quote = text.substring(at, end);
      }
      if (quote.length() >= SHORTEST && quote.length() <= LONGEST) {
        quotes.add(quote);
        any = true;
      }
      at = Math.max(end, at + 1);
    }
    return any;
  }

  /** A phrase, or a plain name as code. In {@code Cart.total(x)} the names are read one by one. */
  private static String quoted(String text, boolean asCode) {
    boolean name = asCode;
    for (int i = 0; name && i < text.length(); i++) {
      name = Citation.inWord(text, i);
    }
    return name || text.contains(" ") ? text : "";
  }

  /** {@code parseDate}, {@code parse_date} or {@code parse(}; not a part of a path. */
  private static boolean isSymbol(String text, int from, int to) {
    boolean symbol = text.startsWith("(", to);
    for (int i = from + 1; !symbol && i < to - 1; i++) {
      symbol =
          text.charAt(i) == '_'
              || (Character.isUpperCase(text.charAt(i))
                  && Character.isLowerCase(text.charAt(i - 1)));
    }
    return symbol && !text.startsWith("/", to) && !text.startsWith("/", from - 1);
  }

  private static boolean speaksOfRemoval(String text) {
    List<String> words = PlainWords.of(text.replaceAll("\\w*[a-z][A-Z_]\\w*|`[^`]*`", " "));
    return Lists.any(
        REMOVALS,
        stem ->
            Lists.any(
                words,
                word -> stem.charAt(0) < 0x80 ? word.startsWith(stem) : word.contains(stem)));
  }

  private static List<String> filesOf(Entry entry, Checkout checkout) {
    List<String> files = new ArrayList<>();
    for (String pattern : entry.files()) {
      boolean plain = checkout.textOnDisk(pattern).isPresent();
      files.addAll(
          plain
              ? List.of(pattern)
              : Lists.filter(checkout.files().paths(), Glob.of(pattern)::matches));
    }
    return Lists.first(files, MOST_FILES);
  }
}
