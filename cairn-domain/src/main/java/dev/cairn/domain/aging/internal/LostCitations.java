package dev.cairn.domain.aging.internal;

import dev.cairn.domain.codec.internal.Codec;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.repository.internal.FileRole;
import dev.cairn.domain.source.ProjectFiles;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds what entries cite and their files no longer hold, and where it went. The disk answers for
 * nearly all; Git is asked about the rest, and its answers are cached.
 */
final class LostCitations {
  private static final String NAME = "citations";
  private static final String NOWHERE = "";
  private static final int MOST_FILES_SEARCHED = 5000;

  private final Checkout checkout;
  private final Cache cache;
  private final Map<String, Optional<String>> onDisk = new HashMap<>();
  private final Map<String, String> answers = new HashMap<>();
  private final Map<String, Message> stale = new HashMap<>();
  private final Map<String, List<String>> moved = new HashMap<>();
  private final Map<String, String> cites = new HashMap<>();
  private @Nullable Map<String, String> cached;
  private @Nullable ProjectFiles tracked;
  private @Nullable Boolean hasCommits;
  private String revision = "";

  LostCitations(Checkout checkout, Cache cache) {
    this.checkout = checkout;
    this.cache = cache;
  }

  void consider(Entry entry, UnnotedCitations unnoted) {
    if (entry.source().refs().isEmpty()) {
      return;
    }
    Optional<SourceQuote> source = Citations.sourceOf(entry);
    if (source.isPresent() && !source.get().sought().isEmpty()) {
      follow(source.get(), entry);
    }
    boolean noted = Citations.areNoted(entry);
    boolean mayCite = noted;
    for (Citation citation : Citations.of(entry, unnoted.quotesOf(entry))) {
      boolean onDisk = isOnDisk(citation, entry);
      boolean lost = !onDisk && (noted || (hasCommits() && wasThere(citation, entry)));
      mayCite |= onDisk || lost || !hasCommits();
      String place = lost ? placeOf(citation, citation::occursIn) : citation.file();
      if (place.equals(NOWHERE) && diskText(citation.file()).isPresent()) {
        markStale(entry, citation);
      } else if (!place.equals(NOWHERE) && !place.equals(citation.file())) {
        moved.computeIfAbsent(entry.id(), id -> new ArrayList<>()).add(place);
      }
    }
    if (!mayCite) {
      unnoted.dismiss(entry);
    }
  }

  /**
   * Why each of the entries considered is stale, by id. A file that is gone is not for this rule.
   */
  Map<String, Message> stale() {
    if (cached != null && !cached.keySet().containsAll(answers.keySet())) {
      cache.write(NAME, codec().encode(answers));
    }
    return stale;
  }

  /** The files that now hold what each entry cites, by id. */
  Map<String, List<String>> moved() {
    return moved;
  }

  /** Where the words that each entry was learned from stand now, by id. */
  Map<String, String> cites() {
    return cites;
  }

  /** An entry goes along to another file only if it was about the one that it was learned from. */
  private void follow(SourceQuote source, Entry entry) {
    String file = source.file();
    Optional<String> cite = source.citeIn(file, diskText(file).orElse(""));
    if (cite.isEmpty()) {
      Citation citation = new Citation(file, source.quote());
      String place = placeOf(citation, text -> source.citeIn(file, text).isPresent());
      if (place.equals(NOWHERE)) {
        markStale(entry, citation);
      } else if (!place.equals(file)) {
        cite = source.citeIn(place, diskText(place).orElse(""));
        if (entry.files().contains(file)) {
          moved.computeIfAbsent(entry.id(), id -> new ArrayList<>()).add(place);
        }
      }
    }
    if (cite.isPresent()) {
      cites.put(entry.id(), cite.get());
    }
  }

  private void markStale(Entry entry, Citation lost) {
    stale.putIfAbsent(
        entry.id(),
        Message.of("\"{0}\" is no longer in {1}", Text.excerpt(lost.quote(), 60), lost.file()));
  }

  private boolean isOnDisk(Citation citation, Entry entry) {
    for (String file : Lists.concat(List.of(citation.file()), entry.files())) {
      Optional<String> text = diskText(file);
      if (text.isPresent() && citation.occursIn(text.get())) {
        return true;
      }
    }
    return false;
  }

  private boolean hasCommits() {
    hasCommits = hasCommits == null ? checkout.head().isPresent() : hasCommits;
    return hasCommits;
  }

  private Optional<String> diskText(String file) {
    return onDisk.computeIfAbsent(file, checkout::textOnDisk);
  }

  /** The past does not change, so this answer outlasts HEAD. */
  private boolean wasThere(Citation citation, Entry entry) {
    Instant written =
        entry.confirmedAt().filter(entry.createdAt()::isBefore).orElse(entry.createdAt());
    return !written.equals(Instant.EPOCH)
        && !answer(
                written.getEpochSecond() + "",
                citation,
                () ->
                    checkout.textAt(citation.file(), written).filter(citation::occursIn).isPresent()
                        ? citation.file()
                        : NOWHERE)
            .equals(NOWHERE);
  }

  /** The tracked file that holds it: its own while a removal is not committed. */
  private String placeOf(Citation citation, Predicate<String> holdsIt) {
    if (tracked == null) {
      tracked = checkout.files();
      revision = tracked.revision();
    }
    ProjectFiles files = tracked;
    return answer(revision, citation, () -> search(citation.file(), holdsIt, files));
  }

  /** A changelog or a test may still name what the code has lost, so only its like are searched. */
  private static String search(String own, Predicate<String> holdsIt, ProjectFiles files) {
    FileRole role = FileRole.of(own);
    return files.paths().stream()
        .filter(path -> FileRole.of(path) == role)
        .sorted(
            Comparator.comparingInt(
                path ->
                    path.equals(own)
                        ? Integer.MIN_VALUE
                        : -Arrays.mismatch(path.toCharArray(), own.toCharArray())))
        .limit(MOST_FILES_SEARCHED)
        .filter(path -> files.read(path).filter(holdsIt).isPresent())
        .findFirst()
        .orElse(NOWHERE);
  }

  private String answer(String asOf, Citation citation, Supplier<String> work) {
    if (cached == null) {
      cached = cache.read(NAME).map(codec()::decode).orElse(Map.of());
    }
    String key =
        Long.toHexString(Ids.hash(asOf + "\n" + citation.file() + "\n" + citation.quote()));
    String known = answers.getOrDefault(key, cached.get(key));
    String answer = known == null ? work.get() : known;
    answers.put(key, answer);
    return answer;
  }

  private static Codec<Map<String, String>> codec() {
    return Codec.map(Codec.TEXT, Codec.TEXT);
  }
}
