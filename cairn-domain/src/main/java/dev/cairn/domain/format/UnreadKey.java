package dev.cairn.domain.format;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Suggestion;
import dev.cairn.domain.text.internal.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A key of a stored record that Cairn does not read.
 *
 * @param path such as {@code also_rejected[0].note}
 * @param meant the known keys that it seems to stand for; none if it is the writer's own
 */
public record UnreadKey(String path, @Nullable Object value, List<String> meant) {
  /** The words that people reach for, by the key that Cairn reads in their place. */
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "why",
          "reason",
          "because",
          "reason",
          "rationale",
          "reason",
          "alternatives",
          "also_rejected",
          "tags",
          "keywords",
          "title",
          "summary",
          "description",
          "summary",
          "fix",
          "instruction",
          "files",
          "refs",
          "rules",
          "forbid");

  private static final int SHORTEST_GUESSED = 5;

  public UnreadKey {
    meant = List.copyOf(meant);
  }

  /** Those of a tree that {@link EntryFormat#read} takes. */
  public static List<UnreadKey> inEntry(Map<String, ?> tree) {
    return in(tree, fields -> EntryFormat.read(fields, "", Instant.EPOCH));
  }

  /** Those of a tree that {@link StagedFormat#read} takes. */
  public static List<UnreadKey> inStaged(Map<String, ?> tree) {
    return in(tree, fields -> StagedFormat.read(fields, ""));
  }

  /** Those of a tree that {@link ConfigFormat#read} takes. */
  public static List<UnreadKey> inConfig(Map<String, ?> tree) {
    return in(tree, ConfigFormat::read);
  }

  /** Those of a tree that {@link StageFormat#read} takes. */
  public static List<UnreadKey> inStage(Map<String, ?> tree) {
    return in(tree, StageFormat::read);
  }

  /** What to tell the writer, unless the key seems to be their own. */
  public Optional<Message> advice() {
    return meant.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Message.of(
                "The key {0} is not read. Write it as {1}, or start its name with x_ if it is your own.",
                Text.excerpt(path, 80), String.join(" / ", meant)));
  }

  private static List<UnreadKey> in(Map<String, ?> tree, Consumer<Fields> reader) {
    Fields root = new Fields(tree);
    reader.accept(root);
    List<Fields> mappings = root.withAllBelow();
    List<String> known =
        mappings.stream()
            .flatMap(fields -> fields.asked().stream().map(key -> fields.path() + key))
            .filter(path -> !path.contains("["))
            .toList();
    List<UnreadKey> unread = new ArrayList<>();
    for (Fields fields : mappings) {
      fields
          .unasked()
          .forEach(
              (key, value) ->
                  unread.add(new UnreadKey(fields.path() + key, value, meant(key, fields, known))));
    }
    return unread;
  }

  /** A key beside it that is spelled nearly so, or else those of that name in other places. */
  private static List<String> meant(String key, Fields fields, List<String> known) {
    String typed = Text.normalize(key).strip().toLowerCase(Locale.ROOT).replaceAll("[-. ]", "_");
    if (typed.startsWith("x_") || typed.endsWith("_by")) {
      return List.of();
    }
    String name = SYNONYMS.getOrDefault(typed, typed);
    Map<String, String> beside = new LinkedHashMap<>();
    fields
        .asked()
        .forEach(asked -> beside.put(asked.toLowerCase(Locale.ROOT), fields.path() + asked));
    Optional<String> exact = Optional.ofNullable(beside.get(name));
    List<String> elsewhere = known.stream().filter(path -> isNamed(path, name)).toList();
    if (exact.isPresent() || !elsewhere.isEmpty()) {
      return exact.map(List::of).orElse(elsewhere);
    }
    // A short word is close to too many others, unless only the few keys of a part are meant.
    boolean guessable = name.length() >= SHORTEST_GUESSED || !fields.path().isEmpty();
    return Suggestion.closest(name, beside.keySet())
        .filter(near -> guessable)
        .or(
            () ->
                beside.keySet().stream()
                    .filter(
                        start ->
                            start.length() >= SHORTEST_GUESSED
                                && name.matches(Pattern.quote(start) + "\\p{L}+"))
                    .findFirst())
        .map(beside::get)
        .stream()
        .toList();
  }

  private static boolean isNamed(String path, String name) {
    String lower = path.toLowerCase(Locale.ROOT);
    return lower.endsWith("." + name) || lower.replace('.', '_').equals(name);
  }
}
