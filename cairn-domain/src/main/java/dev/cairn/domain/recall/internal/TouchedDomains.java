package dev.cairn.domain.recall.internal;

import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.DomainCount;
import dev.cairn.domain.recall.internal.words.Topics;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the domains that a task touches. */
final class TouchedDomains {
  private static final int MOST = 3;
  private static final int LONGEST_NAME = 64;

  private TouchedDomains() {}

  /** The domains of the sure matches, those that the request names, and the best guess's. */
  static List<DomainCount> by(
      ContextRequest request, List<EntryInReply> matches, Knowledge knowledge) {
    Set<String> touched = new LinkedHashSet<>();
    Set<String> known = new LinkedHashSet<>();
    for (EntryInReply match : matches) {
      (match.isStrong() ? touched : known).add(match.entry().domain());
    }
    known.addAll(knowledge.domains());
    touched.addAll(named(known, request));
    if (touched.isEmpty() && !matches.isEmpty()) {
      touched.add(matches.get(0).entry().domain());
    }
    touched.remove(Entry.UNKNOWN_DOMAIN);
    return Lists.map(
        Lists.first(List.copyOf(touched), MOST), domain -> count(domain, knowledge.entries()));
  }

  private static List<String> named(Set<String> domains, ContextRequest request) {
    Words words = Words.of(Text.excerpt(request.task(), 2000) + "\n" + request.files());
    Set<String> topics = Topics.of(words);
    String spoken = spaced(words);
    return Lists.filter(
        domains, domain -> topics.contains(domain) || spoken.contains(spaced(Words.of(domain))));
  }

  private static String spaced(Words words) {
    StringBuilder spaced = new StringBuilder(" ");
    for (int i = 0; i < words.size(); i++) {
      spaced.append(words.get(i).text()).append(' ');
    }
    return spaced.toString();
  }

  private static DomainCount count(String domain, List<Entry> entries) {
    int all = 0;
    int rejections = 0;
    int decisions = 0;
    for (Entry entry : entries) {
      if (entry.domain().equals(domain)) {
        all++;
        rejections += entry.type() == EntryType.REJECTION ? 1 : 0;
        decisions += entry.type() == EntryType.DECISION ? 1 : 0;
      }
    }
    return new DomainCount(Text.excerpt(domain, LONGEST_NAME), all, rejections, decisions);
  }
}
