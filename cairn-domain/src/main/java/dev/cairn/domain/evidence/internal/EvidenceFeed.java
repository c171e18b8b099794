package dev.cairn.domain.evidence.internal;

import dev.cairn.domain.evidence.Evidence;
import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.internal.CachedNotes;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps what a project's files and commits say in the cache. It is safe for threads. */
public final class EvidenceFeed {
  private static final String EVIDENCE = "evidence";
  private static final String FILES = "evidence-files";
  private static final String MARK = "evidence-mark";

  private final Checkout checkout;
  private final CommitEvidence commits;
  private final Supplier<List<PassageReader>> readers;
  private final Cache cache;
  private final CachedNotes notes;
  private final Consumer<Evidence> whenGathered;

  /** The readers are asked for only when files are read, so that serving loads no parser. */
  public EvidenceFeed(
      Checkout checkout,
      CommitEvidence commits,
      Supplier<List<PassageReader>> readers,
      Cache cache,
      Consumer<Evidence> whenGathered) {
    this.checkout = checkout;
    this.commits = commits;
    this.readers = readers;
    this.cache = cache;
    this.whenGathered = whenGathered;
    notes = new CachedNotes(cache);
  }

  /** As of the last gathering, by any process. It never waits. */
  public Evidence cached() {
    ByteBuffer bytes = cache.read(EVIDENCE).orElse(null);
    return bytes == null ? Evidence.NONE : new EvidenceCodec(bytes);
  }

  /** {@code entries} are those of any status: what a person archived does not return as a quote. */
  public CheckedEvidence checked(List<Entry> entries) {
    return new CheckedEvidence(cached(), entries, checkout::textOnDisk);
  }

  /** Gathers if a commit has been made or mined since the last time, which is cheap to ask. */
  public void catchUp() {
    if (checkout.hasReadableHistory() && !notes.read(MARK).equals(mark())) {
      current();
    }
  }

  /** Reads the files that have changed, and takes in the commits that have been mined since. */
  public synchronized Evidence current() {
    String mark = mark();
    Evidence known = cached();
    if (notes.read(MARK).equals(mark) && !known.revision().isEmpty()) {
      return known;
    }
    List<Passage> passages = Selection.of(readFiles(), commits.passages());
    ByteBuffer bytes = EvidenceCodec.encode(passages);
    Evidence gathered = new EvidenceCodec(bytes);
    whenGathered.accept(gathered);
    cache.write(EVIDENCE, bytes);
    notes.write(MARK, mark);
    return gathered;
  }

  /** The part of a gathering that needs no history, and so can run while that is mined. */
  public synchronized List<Passage> readFiles() {
    FilePassages read =
        cache.read(FILES).map(FilePassages.CODEC::decode).orElseGet(FilePassages::new);
    if (read.update(checkout.files(), readers)) {
      cache.write(FILES, FilePassages.CODEC.encode(read));
    }
    return read.all();
  }

  private String mark() {
    return checkout.files().revision() + " " + commits.minedTo();
  }
}
