package dev.cairn.domain.browse;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * Which entries a person wants to see.
 *
 * @param words each must occur somewhere in an entry, even as the start of a word
 * @param filters the value that each of these facets must have
 * @param offset how many of the matches to skip
 */
public record EntryQuery(String words, List<Filter> filters, int offset, int limit) {
  public EntryQuery {
    requireNonNull(words, "words");
    filters = List.copyOf(requireNonNull(filters, "filters"));
  }

  /** One of the values that {@link Card#valuesOf} gives. */
  public record Filter(Facet facet, String wanted) {
    public Filter {
      requireNonNull(facet, "facet");
      requireNonNull(wanted, "wanted");
    }
  }
}
