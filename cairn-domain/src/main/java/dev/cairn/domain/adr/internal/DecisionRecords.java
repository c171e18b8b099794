package dev.cairn.domain.adr.internal;

import dev.cairn.domain.adr.Skipped;
import dev.cairn.domain.repository.internal.Checkout;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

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

    /** A record that gives no date is as old as its file's first commit. */
    public Folder datedBy(Checkout checkout) {
      Map<String, Instant> committed =
          checkout.firstCommitTimes(
              records.stream()
                  .filter(record -> record.date().isEmpty())
                  .map(DecisionRecord::file)
                  .collect(Collectors.toSet()));
      return new Folder(
          path,
          records.stream()
              .map(
                  record ->
                      record.dated(
                          record
                              .date()
                              .or(
                                  () ->
                                      Optional.ofNullable(committed.get(record.file()))
                                          .map(time -> time.truncatedTo(ChronoUnit.DAYS)))))
              .toList(),
          skipped);
    }
  }
}
