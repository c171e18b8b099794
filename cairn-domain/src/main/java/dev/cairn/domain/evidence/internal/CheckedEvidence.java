package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Evidence;
import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.evidence.Place;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Evidence as one reply may serve it: the passages that no entry tells of, and that the files still
 * have. For one thread.
 */
public final class CheckedEvidence {
  public static final CheckedEvidence NONE =
      new CheckedEvidence(Evidence.NONE, List.of(), path -> Optional.empty());

  private final Evidence gathered;
  private final List<Entry> entries;
  private final Function<String, Optional<String>> textOnDisk;
  private final Map<String, List<String>> linesByFile = new HashMap<>();
  private @Nullable CitedPassages cited;

  public CheckedEvidence(
      Evidence gathered, List<Entry> entries, Function<String, Optional<String>> textOnDisk) {
    this.gathered = gathered;
    this.entries = entries;
    this.textOnDisk = textOnDisk;
  }

  public Evidence gathered() {
    return gathered;
  }

  /** The passage at the line that it has moved to; empty if it is gone, or an entry tells of it. */
  public Optional<Passage> servable(Passage passage) {
    Place place = passage.place();
    if (isCited(passage)) {
      return Optional.empty();
    }
    return place.isInFile() ? placed(passage, linesOf(place.file())) : Optional.of(passage);
  }

  /** The comments, pins and bans whose own lines, or the code right below, an edit changes. */
  public List<Passage> touchedBy(String path, String before, String after) {
    List<Passage> candidates = Lists.filter(gathered.inFile(path), Passage::guardsItsLines);
    if (candidates.isEmpty()) {
      return List.of();
    }
    List<String> lines = LineMarks.linesOf(before);
    ChangedLines changed = new ChangedLines(lines, LineMarks.linesOf(after));
    List<Passage> touched = new ArrayList<>();
    for (Passage candidate : candidates) {
      placed(candidate, lines)
          .filter(it -> changed.touch(it) && !isCited(it))
          .ifPresent(touched::add);
    }
    return touched;
  }

  private boolean isCited(Passage passage) {
    if (cited == null) {
      cited = new CitedPassages(entries);
    }
    return cited.contains(passage);
  }

  private List<String> linesOf(String file) {
    return linesByFile.computeIfAbsent(
        file, unread -> LineMarks.linesOf(textOnDisk.apply(file).orElse("")));
  }

  private static Optional<Passage> placed(Passage passage, List<String> lines) {
    Place place = passage.place();
    OptionalInt line = LineMarks.find(place, lines);
    return line.isEmpty()
        ? Optional.empty()
        : Optional.of(
            passage.at(new Place(place.file(), line.getAsInt(), place.lineText(), place.commit())));
  }
}
