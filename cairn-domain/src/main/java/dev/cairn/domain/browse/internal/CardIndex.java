package dev.cairn.domain.browse.internal;

import dev.cairn.domain.browse.Card;
import dev.cairn.domain.browse.CardPage;
import dev.cairn.domain.browse.EntryQuery;
import dev.cairn.domain.browse.Facet;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Entries, newest first, made ready for a search at each keystroke. */
public final class CardIndex {
  private static final int MOST_AT_ONCE = 200;
  private static final Facet[] FACETS = Facet.values();

  private record Line(Card card, String subject, String text, Map<Facet, List<String>> values) {
    List<String> valuesOf(Facet facet) {
      return values.getOrDefault(facet, List.of());
    }
  }

  private final List<Line> lines;

  public CardIndex(List<Card> cards) {
    lines = Lists.map(cards, CardIndex::line);
    lines.sort(
        Comparator.comparing((Line line) -> line.card.entry().createdAt())
            .reversed()
            .thenComparing(Line::subject));
  }

  /** Those whose subject has the words come first. */
  public CardPage find(EntryQuery query, List<Message> warnings) {
    List<String> words = Lists.map(List.of(query.words().split("\\s+", -1)), Text::fold);
    Map<Facet, Map<String, Integer>> counts = new EnumMap<>(Facet.class);
    for (Facet facet : FACETS) {
      counts.put(facet, new HashMap<>());
    }
    List<Card> named = new ArrayList<>();
    List<Card> others = new ArrayList<>();
    for (Line line : lines) {
      if (hasAll(line.text, words) && tally(line, query.filters(), counts)) {
        (hasAll(line.subject, words) ? named : others).add(line.card);
      }
    }
    named.addAll(others);
    List<Card> rest =
        named.subList(Math.min(Math.max(0, query.offset()), named.size()), named.size());
    int limit = Math.min(Math.max(0, query.limit()), MOST_AT_ONCE);
    return new CardPage(List.copyOf(Lists.first(rest, limit)), named.size(), counts, warnings);
  }

  /** Counts the line in each facet whose own filter alone may shut it out. True if none does. */
  private static boolean tally(
      Line line, List<EntryQuery.Filter> filters, Map<Facet, Map<String, Integer>> counts) {
    List<EntryQuery.Filter> failed =
        Lists.filter(filters, it -> !line.valuesOf(it.facet()).contains(it.wanted()));
    counts.forEach(
        (facet, count) -> {
          if (failed.isEmpty() || (failed.size() == 1 && failed.get(0).facet() == facet)) {
            line.valuesOf(facet).forEach(value -> count.merge(value, 1, Integer::sum));
          }
        });
    return failed.isEmpty();
  }

  private static boolean hasAll(String text, List<String> words) {
    return !Lists.any(words, word -> !text.contains(word));
  }

  private static Line line(Card card) {
    Entry entry = card.entry();
    List<String> texts =
        new ArrayList<>(
            List.of(
                entry.subject(), entry.reason(), entry.instruction(), entry.domain(), entry.id()));
    List.of(entry.rejectedNames(), entry.keywords(), entry.files(), entry.forbid(), entry.commits())
        .forEach(texts::addAll);
    Map<Facet, List<String>> values = new EnumMap<>(Facet.class);
    for (Facet facet : FACETS) {
      values.put(facet, card.valuesOf(facet));
    }
    return new Line(card, searchable(List.of(entry.subject())), searchable(texts), values);
  }

  private static String searchable(List<String> texts) {
    return Text.normalize(String.join("\n", texts)).toLowerCase(Locale.ROOT);
  }
}
