package dev.cairn.domain.view.internal;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.internal.Domains;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.project.internal.Slugs;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.text.internal.Text;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Sorts a project's entries into the sections of its views, in one pass. */
final class EntriesBySection {

  /** The sections of one domain's view. */
  record Domain(
      SectionEntries all,
      SectionEntries rejected,
      SectionEntries pitfalls,
      SectionEntries questions) {}

  private static final int STEM_LENGTH = 24;

  private final SectionEntries noGo = new SectionEntries();
  private final SectionEntries stack = new SectionEntries();
  private final SectionEntries debt = new SectionEntries();
  private final Map<String, Domain> byFileName = new TreeMap<>();
  private final List<String> configured;

  EntriesBySection(Knowledge knowledge) {
    configured = knowledge.domains();
    Map<String, Domain> byStoredName = new HashMap<>();
    for (Entry entry : knowledge.entries()) {
      // Views may be committed, and another layer is not the project's to publish.
      if (Ids.layerOf(entry.id()).isEmpty()) {
        addToOutput(entry);
        Domain domain = byStoredName.computeIfAbsent(entry.domain(), this::domain);
        addToDomain(entry, domain, knowledge.aging());
      }
    }
  }

  SectionEntries noGo() {
    return noGo;
  }

  SectionEntries stack() {
    return stack;
  }

  SectionEntries debt() {
    return debt;
  }

  /** The domains that have entries, by the name of their view. */
  Map<String, Domain> domains() {
    return byFileName;
  }

  /** Those that have a view, then the others that the config names. */
  List<String> domainNames() {
    Set<String> names = new LinkedHashSet<>(byFileName.keySet());
    configured.forEach(domain -> names.add(fileName(domain)));
    return List.copyOf(names);
  }

  private void addToOutput(Entry entry) {
    if (entry.isGlobal() || entry.rejectsSubject()) {
      noGo.add(entry);
    } else if (entry.type() == EntryType.DEBT) {
      debt.add(entry);
    } else if (entry.type() == EntryType.DECISION || entry.type() == EntryType.TRANSITION) {
      stack.add(entry);
    }
  }

  private static void addToDomain(Entry entry, Domain domain, Aging aging) {
    domain.all().add(entry);
    if (entry.rejectsSubject() || !entry.rejected().isEmpty()) {
      domain.rejected().add(entry);
    }
    if (entry.effect() == Effect.WARN_BEFORE) {
      domain.pitfalls().add(entry);
    }
    if (aging.revisit().containsKey(entry.id())) {
      domain.questions().add(entry);
    }
  }

  private Domain domain(String stored) {
    return byFileName.computeIfAbsent(
        fileName(stored),
        name ->
            new Domain(
                new SectionEntries(),
                new SectionEntries(),
                new SectionEntries(),
                new SectionEntries()));
  }

  /** A stored domain can hold anything; a hash keeps apart those that had to be cleaned. */
  private static String fileName(String domain) {
    String name = Text.normalize(domain).strip().toLowerCase(Locale.ROOT);
    if (Domains.isWellFormed(name) && !Slugs.isWindowsDevice(name)) {
      return name;
    }
    String words = name.replaceAll("[^a-z0-9]+", " ").strip().replace(' ', '-');
    String stem =
        words.isEmpty() ? "domain" : words.substring(0, Math.min(words.length(), STEM_LENGTH));
    return stem + "-" + Integer.toHexString((int) Ids.hash(name));
  }
}
