package dev.cairn.domain.adr.internal;

import dev.cairn.domain.adr.Skipped;
import java.util.List;

/** Reads folders of decision records. */
public interface DecisionRecords {
  /**
   * Accounts for every file below a folder, in the order of their paths.
   *
   * @param folder absolute, or relative to the project
   * @throws dev.cairn.domain.CairnException if there is no such folder
   */
  Folder read(String folder);

  /** Whether a record that was read earlier is still where it was. */
  boolean exists(String file);

  /**
   * What a folder holds.
   *
   * @param path spelled as its files are: with forward slashes, and from the project's folder
   */
  record Folder(String path, List<DecisionRecord> records, List<Skipped> skipped) {
    public Folder {
      records = List.copyOf(records);
      skipped = List.copyOf(skipped);
    }
  }
}
