package dev.cairn.domain.check.internal;

import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * What Java, C# and PHP import. It is not the name of its package, but starts with that name's
 * words: {@code org.joda.time.format} is of {@code joda-time:joda-time}.
 */
record Namespace(List<String> words) {
  /** Deeper words name a part of a library, as "redis" does in Spring's. */
  private static final int TELLING_DEPTH = 3;

  private static final Set<String> SAY_NOTHING =
      PlainWords.set("com org net io dev github apache component");

  static boolean isImportedBy(String ecosystem) {
    return ecosystem.equals("maven") || ecosystem.equals("nuget") || ecosystem.equals("composer");
  }

  static Namespace of(String name) {
    return new Namespace(Lists.first(telling(name), TELLING_DEPTH));
  }

  boolean isOf(String packageName) {
    int cut = Math.max(packageName.lastIndexOf(':'), packageName.lastIndexOf('/'));
    List<String> own = telling(packageName.substring(cut + 1));
    while (own.size() > 1 && WordLists.BINDINGS.contains(own.get(own.size() - 1))) {
      own = own.subList(0, own.size() - 1);
    }
    if (own.isEmpty() || words.isEmpty()) {
      return false;
    }
    if (cut < 0) {
      int at = Collections.indexOfSubList(words, own);
      // The word after a vendor is often an everyday one: com.acme.cache.
      return at == 0 || (at == 1 && !WordLists.isPlain(String.join("", own)));
    }
    String owner = String.join("", telling(packageName.substring(0, cut)));
    String joined = String.join("", own);
    boolean namesake = owner.equals(words.get(0)) && owner.startsWith(joined); // guzzlehttp/guzzle
    return namesake
        || (owner.contains(words.get(0)) && (words.containsAll(own) || words.contains(joined)));
  }

  private static List<String> telling(String name) {
    return Lists.filter(PlainWords.of(name), word -> !SAY_NOTHING.contains(word));
  }
}
