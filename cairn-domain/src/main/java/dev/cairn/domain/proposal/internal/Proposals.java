package dev.cairn.domain.proposal.internal;

import dev.cairn.domain.check.internal.RejectedThing;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** What a plan or an answer proposes of the things that the project rejected. */
public final class Proposals {
  private static final int LONGEST_TEXT = 100_000;

  private final String text;
  private final boolean isPlan;
  private final Set<String> words;
  private final Supplier<List<Dependency>> declared;

  /**
   * Reads a text.
   *
   * @param isPlan whether all of it speaks of what will be done
   * @param declared the project's packages, which nobody needs to propose
   */
  public Proposals(String text, boolean isPlan, Supplier<List<Dependency>> declared) {
    this.text = text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    this.isPlan = isPlan;
    this.declared = declared;
    words = new HashSet<>(PlainWords.of(this.text));
  }

  /** The entries that it goes against, and shows no knowledge of. */
  public List<Entry> against(List<Entry> entries) {
    return Lists.filter(entries, this::goesAgainst);
  }

  private boolean goesAgainst(Entry entry) {
    if (!mayName(entry) || text.contains(entry.id())) {
      return false;
    }
    boolean proposed = false;
    for (RejectedThing thing : RejectedThing.by(entry)) {
      for (Occurrence occurrence : Occurrence.of(thing.name(), text)) {
        if (occurrence.recallsHistory()) {
          return false;
        }
        proposed |=
            occurrence.isProposed(isPlan)
                && occurrence.serves(thing.purpose())
                && !thing.isAmong(declared.get());
      }
    }
    return proposed;
  }

  /** Most entries are passed over here, before their names are taken apart. */
  private boolean mayName(Entry entry) {
    for (String name : Lists.concat(entry.rejectedNames(), entry.forbid())) {
      for (String word : PlainWords.of(name)) {
        if (Character.isIdeographic(word.charAt(0))
            || (words.contains(word) && !Word.isFiller(word))) {
          return true;
        }
      }
    }
    return false;
  }
}
