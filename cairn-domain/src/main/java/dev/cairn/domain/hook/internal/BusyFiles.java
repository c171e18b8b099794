package dev.cairn.domain.hook.internal;

import dev.cairn.domain.check.internal.ChangedFile;
import dev.cairn.domain.hook.FileEdit;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.recall.internal.words.Word;
import dev.cairn.domain.recall.internal.words.Words;
import dev.cairn.domain.text.internal.Glob;
import dev.cairn.domain.text.internal.Lists;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A manifest, or a file that many entries are about, is edited for all kinds of reasons. There an
 * entry is worth telling only if it speaks of the lines that change.
 */
final class BusyFiles {
  private static final int MOST_ON_A_QUIET_FILE = 3;
  private static final int STEM = 5;

  /** Starts the stem of an ordinary word, which tells less than a name. */
  private static final String ORDINARY = "~";

  private BusyFiles() {}

  /** The ids of the entries that are about the edited files, and about none of the changes. */
  static Set<String> besideThePoint(List<FileEdit> files, HookFacts facts) {
    Set<String> beside = new HashSet<>();
    Set<String> bearing = new HashSet<>();
    List<Entry> entries = Lists.filter(facts.entries(), entry -> !entry.files().isEmpty());
    for (FileEdit file : files) {
      List<Entry> about = Lists.filter(entries, entry -> isAbout(entry, file.path()));
      int naming = Lists.filter(about, entry -> entry.files().contains(file.path())).size();
      boolean busy =
          naming > MOST_ON_A_QUIET_FILE || (!about.isEmpty() && facts.isManifest(file.path()));
      Set<String> changed = busy ? changedWords(file) : Set.of();
      for (Entry entry : about) {
        (busy && !speaksOf(entry, changed) ? beside : bearing).add(entry.id());
      }
    }
    beside.removeAll(bearing);
    return beside;
  }

  private static boolean isAbout(Entry entry, String path) {
    return Lists.any(entry.files(), file -> Glob.of(file).matches(path));
  }

  /** Whether they share a name, a word of the subject, or two other words. */
  private static boolean speaksOf(Entry entry, Set<String> changed) {
    String names = entry.subject() + " " + entry.rejectedNames() + entry.keywords();
    Set<String> shared = stemsOf(entry.reason() + " " + entry.instruction());
    shared.retainAll(changed);
    return !Collections.disjoint(stemsOf(names), changed)
        || shared.size() > 1
        || Lists.any(shared, stem -> !stem.startsWith(ORDINARY));
  }

  private static Set<String> changedWords(FileEdit file) {
    ChangedFile change = ChangedFile.between(file.path(), file.before().orElse(""), file.after());
    Set<String> stems = new HashSet<>();
    Set<String> kept = new HashSet<>();
    for (ChangedFile.Line line : change.removed()) {
      kept.add(withoutComma(line));
    }
    Set<String> reworded = new HashSet<>(Lists.map(change.added(), BusyFiles::withoutComma));
    reworded.retainAll(kept);
    for (ChangedFile.Line line : Lists.concat(change.added(), change.removed())) {
      if (!reworded.contains(withoutComma(line))) {
        stems.addAll(stemsOf(line.text()));
      }
    }
    stems.removeAll(
        stemsOf(file.path() + " dependency dependencies version groupId artifactId scope"));
    return stems;
  }

  /** The line before a new item gains a comma, and nothing else. */
  private static String withoutComma(ChangedFile.Line line) {
    return line.text().replace(",", "").strip();
  }

  private static Set<String> stemsOf(String text) {
    Set<String> stems = new HashSet<>();
    Words words = Words.of(text);
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      if (word.kind() == Word.Kind.LETTERS && !word.isFiller() && word.text().length() > 1) {
        boolean ordinary = OrdinaryWords.contains(word.text());
        stems.add(ordinary ? ORDINARY + stemOf(word.text()) : word.text());
      }
    }
    return stems;
  }

  private static String stemOf(String word) {
    return word.substring(0, Math.min(STEM, word.length() - (word.endsWith("s") ? 1 : 0)));
  }
}
