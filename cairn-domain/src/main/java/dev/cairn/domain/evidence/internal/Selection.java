package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.Place;
import dev.cairn.domain.evidence.internal.CommitEvidence.Told;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes one list of what the files and the commits say: each thing once, the worthiest first. */
final class Selection {
  /** Every search reads them all. */
  private static final int MOST = 5_000;

  /** A pull request, as a changelog and a commit's title give it, or a commit's id. */
  private static final Pattern REFERENCE = Pattern.compile("#\\d++|\\b[0-9a-f]{7}(?=[0-9a-f]*\\b)");

  private Selection() {}

  static List<Passage> of(List<Passage> inFiles, List<Told> commits) {
    Map<String, Told> byReference = new HashMap<>();
    commits.forEach(told -> told.references().forEach(key -> byReference.put(key, told)));
    List<Passage> all = new ArrayList<>();
    Set<String> joined = new HashSet<>();
    for (Passage passage : inFiles) {
      Optional<Told> commit =
          passage.source() == Passage.Source.CHANGELOG
              ? REFERENCE
                  .matcher(passage.text())
                  .results()
                  .map(MatchResult::group)
                  .filter(byReference::containsKey)
                  .findFirst()
                  .map(byReference::get)
              : Optional.empty();
      if (commit.isEmpty()) {
        all.add(passage);
      } else if (commit.get().holds() && joined.add(commit.get().passage().place().commit())) {
        all.add(join(passage, weighed(commit.get().passage())));
      }
    }
    commits.stream()
        .filter(told -> told.holds() && !joined.contains(told.passage().place().commit()))
        .map(told -> weighed(told.passage()))
        .filter(passage -> passage.worth() >= Worth.FLOOR)
        .forEach(all::add);
    all.sort(Comparator.comparingInt(passage -> -passage.worth()));
    Set<String> said = new HashSet<>();
    all.removeIf(
        passage ->
            !said.add(
                passage.text().isEmpty() || passage.source() == Passage.Source.LINT
                    ? passage.about() + passage.text()
                    : passage.text()));
    return Lists.first(all, MOST);
  }

  private static Passage weighed(Passage commit) {
    return commit.ofWorth(Worth.of(commit));
  }

  /** The one that says more speaks for both. */
  private static Passage join(Passage line, Passage commit) {
    List<String> names =
        Stream.concat(commit.names().stream(), line.names().stream()).distinct().toList();
    int worth = Math.max(line.worth(), commit.worth()) + 1;
    Place at = line.place();
    return commit.text().length() > line.text().length()
        ? commit.naming(names).ofWorth(worth)
        : new Passage(
            line.source(),
            new Place(at.file(), at.line(), at.lineText(), commit.place().commit()),
            line.about() + "; " + commit.about(),
            line.text(),
            names,
            commit.files(),
            worth);
  }
}
