package dev.cairn.domain.knowledge.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.domain.trust.Conflict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Lets any part of an id stand for it, as long as no other id has that part. */
public final class IdParts {
  private static final int MOST_LISTED = 8;
  private static final int SHORT_LENGTH = 7;

  /** Each store, by what its ids start with where they are typed. */
  private final Map<String, Inventory> stores = new LinkedHashMap<>();

  private final Map<String, String> subjects = new LinkedHashMap<>();

  private final Inventory project;

  public IdParts(Inventory project) {
    this.project = project;
    add("", project);
  }

  /** Adds all of a layer that can be written, since a project sees only its active entries. */
  public IdParts and(String layer, Inventory store) {
    add(Ids.inLayer(layer, ""), store);
    return this;
  }

  private void add(String prefix, Inventory store) {
    stores.put(prefix, store);
    store.awaitingReview().forEach(it -> subjects.put(prefix + it.id(), it.draft().subject()));
    for (List<Entry> entries : List.of(store.searchable(), store.candidates())) {
      entries.forEach(entry -> subjects.putIfAbsent(prefix + entry.id(), entry.subject()));
    }
  }

  /**
   * The id of the entry, item or candidate that is meant. What fits none comes back as it is.
   *
   * @throws CairnException if it fits several
   */
  public String whole(String typed) {
    List<String> overridden = Lists.map(project.overrulings(), it -> it.lower().id());
    String id = among(List.copyOf(subjects.keySet()), typed);
    return among(overridden, id); // They are not listed, so they make no other part ambiguous.
  }

  /** Like {@link #whole}, where only what waits for review can be meant, if anything there fits. */
  public String wholeInReview(String typed) {
    if (isWhole(typed)) {
      return typed;
    }
    List<String> waiting = new ArrayList<>();
    stores.forEach(
        (prefix, store) -> {
          store.awaitingReview().forEach(item -> waiting.add(prefix + item.id()));
          Conflict.among(store.active()).forEach(it -> waiting.add(prefix + it.entry().id()));
        });
    return whole(among(waiting, typed));
  }

  /** For each id, its last characters if they are enough, or else all of it. */
  public Map<String, String> shortForms() {
    Map<String, Integer> seen = new HashMap<>();
    for (String id : subjects.keySet()) {
      for (int at = 0; at + SHORT_LENGTH <= id.length(); at++) {
        seen.merge(folded(id.substring(at, at + SHORT_LENGTH)), 1, Integer::sum);
      }
    }
    Map<String, String> forms = new HashMap<>();
    for (String id : subjects.keySet()) {
      String end = id.substring(Math.max(0, id.length() - SHORT_LENGTH));
      boolean enough = seen.getOrDefault(folded(end), 0) == 1 && !end.startsWith("-");
      forms.put(id, enough ? end : id);
    }
    return forms;
  }

  private String among(List<String> ids, String typed) {
    if (typed.isBlank() || isWhole(typed)) {
      return typed;
    }
    String part = folded(typed.strip());
    List<String> fitting = Lists.filter(ids, id -> folded(id).contains(part));
    if (fitting.size() > 1) {
      return bindingCopy(fitting).orElseThrow(() -> ambiguous(typed, fitting));
    }
    return fitting.isEmpty() ? typed : fitting.get(0);
  }

  /** Where all are copies of one entry, as after a promotion, the highest that binds is meant. */
  private Optional<String> bindingCopy(List<String> ids) {
    return ids.stream().map(Ids::withoutLayer).distinct().count() > 1
        ? Optional.empty()
        : Lists.find(project.binding(), entry -> ids.contains(entry.id())).map(Entry::id);
  }

  private CairnException ambiguous(String typed, List<String> fitting) {
    return CairnException.refused(
        Message.of(
            "\"{0}\" is part of {1} ids. Give more of the one that you mean: {2}",
            Text.excerpt(typed, 80), fitting.size(), listed(fitting)));
  }

  /**
   * The id of an item that was ruled on, or of a damaged file, must not pass for another's part.
   */
  private boolean isWhole(String typed) {
    return subjects.containsKey(typed)
        || Lists.any(
            stores.values(),
            store ->
                store.hasStaged(typed)
                    || store.find(typed).isPresent()
                    || Lists.any(store.damage(), it -> it.file().contains("/" + typed + ".")));
  }

  private String listed(List<String> ids) {
    return ids.stream()
        .limit(MOST_LISTED)
        .map(id -> id + " (" + Text.excerpt(subjects.getOrDefault(id, ""), 40) + ")")
        .collect(Collectors.joining(", ", "", ids.size() > MOST_LISTED ? ", …" : ""));
  }

  private static String folded(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
