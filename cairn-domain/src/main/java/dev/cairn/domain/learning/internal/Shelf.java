package dev.cairn.domain.learning.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.evidence.Evidence;
import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.internal.CitedPassages;
import dev.cairn.domain.learning.Material;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.internal.passage.PrivatePassage;
import dev.cairn.domain.trail.internal.passage.PrivatePaths;
import dev.cairn.domain.trust.StagedEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** All that one material has to teach, the best first, and which of it is still to be read. */
public final class Shelf {
  private final Material material;
  private final Map<String, Teaching> all = new HashMap<>();
  private final List<Teaching> unread = new ArrayList<>();

  private Shelf(Material material) {
    this.material = material;
  }

  /**
   * A passage that an entry cites counts as read, whoever read it and whatever became of the entry.
   * A mined lesson is the exception: no model has put it in the words of a task yet.
   */
  public static Shelf ofRepository(
      Evidence evidence, List<Entry> stored, List<StagedEntry> staged, Set<String> read) {
    List<Entry> entries = Lists.concat(stored, Lists.map(staged, StagedEntry::draft));
    CitedPassages cited =
        new CitedPassages(Lists.filter(entries, entry -> !Retellings.mayBeRetold(entry)));
    Shelf shelf = new Shelf(Material.REPOSITORY);
    for (Passage passage : evidence.passages()) {
      shelf.add(new FromPassage(passage), !cited.contains(passage), read);
    }
    return shelf;
  }

  public static Shelf ofSessions(
      List<PrivatePassage> passages, PrivatePaths paths, Set<String> read) {
    Shelf shelf = new Shelf(Material.SESSIONS);
    passages.forEach(passage -> shelf.add(new FromSession(passage, paths), true, read));
    return shelf;
  }

  /** A mined lesson's keywords are names, not phrases, so they do not count. */
  public static Shelf ofEntries(List<Entry> active, Set<String> read) {
    Shelf shelf = new Shelf(Material.ENTRIES);
    for (Entry entry : new Retellings(active).without(active)) {
      boolean phrased =
          entry.origin() == Origin.GIT
              ? Lists.any(entry.keywords(), keyword -> keyword.contains(" "))
              : !entry.keywords().isEmpty();
      shelf.add(new FromEntry(entry), !phrased, read);
    }
    return shelf;
  }

  /** The next passages within the budget; one at least, however long it is. */
  public Reading next(int budget, TokenCounter tokens) {
    if (budget < 1) {
      throw CairnException.refused(
          Message.of("A budget of {0} tokens is too small. Give at least {1}.", budget, 1));
    }
    List<Reading.Item> items = new ArrayList<>();
    int used = 0;
    for (Teaching teaching : unread) {
      Reading.Item item = teaching.offered();
      int cost = tokens.count(Json.write(item.json(), Language.ENGLISH));
      if (used + cost > budget && !items.isEmpty()) {
        break;
      }
      items.add(item);
      used += cost;
    }
    String instructions = items.isEmpty() ? "" : Briefing.forReading(material);
    return new Reading(instructions, items, used, unread.size() - items.size());
  }

  /** Also what has been read, so that a refused entry can be sent again. */
  public Optional<Teaching> find(String id) {
    return Optional.ofNullable(all.get(id));
  }

  public Material material() {
    return material;
  }

  public int unread() {
    return unread.size();
  }

  private void add(Teaching teaching, boolean wanted, Set<String> read) {
    String id = teaching.id();
    if (all.putIfAbsent(id, teaching) == null && wanted && !read.contains(id)) {
      unread.add(teaching);
    }
  }
}
