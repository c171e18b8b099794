package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Passage;
import java.util.List;

/**
 * Cuts one kind of tracked file into passages. It knows the format alone: which files are skipped,
 * what a passage is worth, redaction and caching are the same for all readers.
 */
public interface PassageReader {
  boolean reads(String path);

  /** Never fails: a file that does not parse has no passages. */
  List<Passage> read(String path, String text);
}
