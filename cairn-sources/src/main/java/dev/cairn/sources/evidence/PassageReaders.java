package dev.cairn.sources.evidence;

import dev.cairn.domain.evidence.internal.PassageReader;
import dev.cairn.sources.evidence.comment.Comments;
import dev.cairn.sources.evidence.lint.LintBans;
import dev.cairn.sources.evidence.pin.Pins;
import dev.cairn.sources.evidence.prose.Changelogs;
import dev.cairn.sources.evidence.prose.Documents;
import dev.cairn.sources.evidence.prose.Instructions;
import java.util.List;

/** The readers of tracked files. */
public final class PassageReaders {
  private PassageReaders() {}

  /** Of two that find the same words in a file, the earlier one tells them. */
  public static List<PassageReader> all() {
    return List.of(
        new Pins(),
        new LintBans(),
        new Comments(),
        new Instructions(),
        new Changelogs(),
        new Documents());
  }
}
