package dev.cairn.domain.learning.internal;

import dev.cairn.domain.evidence.internal.CitedPassages;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The mined lessons that an entry learned from the same commit tells better. */
public final class Retellings {
  private final Map<String, String> wordsByCommit = new HashMap<>();

  public Retellings(List<Entry> active) {
    for (Entry entry : active) {
      if (entry.extras().containsKey(CitedPassages.KEY)) {
        for (String commit : entry.commits()) {
          String words = entry.subject() + entry.reason() + String.join("", entry.forbid());
          wordsByCommit.put(commit, wordsByCommit.getOrDefault(commit, "") + Text.fold(words));
        }
      }
    }
  }

  /** What a person confirmed or archived stays as they left it. */
  static boolean mayBeRetold(Entry entry) {
    return entry.origin() == Origin.GIT && entry.isActive();
  }

  /** The entries that are left to serve. {@code check} goes on using the lessons too. */
  public List<Entry> without(List<Entry> entries) {
    return wordsByCommit.isEmpty() ? entries : Lists.filter(entries, entry -> !isRetold(entry));
  }

  /** One commit can drop several packages, each with a lesson of its own. */
  private boolean isRetold(Entry lesson) {
    for (String commit : mayBeRetold(lesson) ? lesson.commits() : List.<String>of()) {
      String words = wordsByCommit.get(commit);
      if (words != null
          && (lesson.source().kind() != Source.Kind.GIT_DEPENDENCY
              || Lists.any(lesson.rejectedNames(), name -> words.contains(Text.fold(name))))) {
        return true;
      }
    }
    return false;
  }
}
