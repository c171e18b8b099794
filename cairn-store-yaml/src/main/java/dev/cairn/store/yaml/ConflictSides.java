package dev.cairn.store.yaml;

import dev.cairn.domain.text.internal.Lists;
import java.util.List;
import java.util.Optional;

/** A text with Git's conflict markers, as each side of the merge has it. */
record ConflictSides(String ours, String theirs) {
  /** The parts of a file, each with the marker that opens it. */
  private enum Part {
    BOTH(">>>>>>>"),
    OURS("<<<<<<<"),
    BASE("|||||||"),
    THEIRS("=======");

    private final String marker;

    Part(String marker) {
      this.marker = marker;
    }

    boolean follows(Part last) {
      return switch (this) {
        case OURS -> last == BOTH;
        case BASE -> last == OURS;
        case THEIRS -> last == OURS || last == BASE;
        case BOTH -> last == THEIRS;
      };
    }
  }

  /** Empty unless it has conflicts, and each is whole. */
  static Optional<ConflictSides> of(String text) {
    StringBuilder ours = new StringBuilder();
    StringBuilder theirs = new StringBuilder();
    Part part = Part.BOTH;
    for (String line : text.lines().toList()) {
      Optional<Part> next = Lists.find(List.of(Part.values()), it -> line.startsWith(it.marker));
      if (next.isEmpty()) {
        ours.append(part == Part.BOTH || part == Part.OURS ? line + "\n" : "");
        theirs.append(part == Part.BOTH || part == Part.THEIRS ? line + "\n" : "");
      } else if (next.get().follows(part)) {
        part = next.get();
      } else {
        return Optional.empty();
      }
    }
    return part == Part.BOTH && ours.compareTo(theirs) != 0
        ? Optional.of(new ConflictSides(ours.toString(), theirs.toString()))
        : Optional.empty();
  }
}
