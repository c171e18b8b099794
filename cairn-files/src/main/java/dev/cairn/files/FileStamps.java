package dev.cairn.files;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * The stamps of many files. Taking them is most of the cost of reading a large store, and nearly
 * all of that is the system call, so a second thread works from the last file towards the caller.
 * The caller never waits for it.
 */
public final class FileStamps {
  private static final int WORTH_A_THREAD = 500;

  private final List<Path> files;
  private final long nowMillis;
  private final AtomicReferenceArray<FileStamp> taken;

  private FileStamps(List<Path> files, long nowMillis) {
    this.files = List.copyOf(files);
    this.nowMillis = nowMillis;
    taken = new AtomicReferenceArray<>(files.size());
  }

  /** Starts on {@code files}, given a time that is not later than now. */
  public static FileStamps of(List<Path> files, long nowMillis) {
    FileStamps stamps = new FileStamps(files, nowMillis);
    if (files.size() >= WORTH_A_THREAD && Runtime.getRuntime().availableProcessors() > 1) {
      Thread helper = new Thread(stamps.new Helper(), "cairn-stamps");
      helper.setDaemon(true);
      helper.start();
    }
    return stamps;
  }

  /** The stamp of the file at {@code index}. It is quickest to ask from the first to the last. */
  public FileStamp get(int index) {
    FileStamp stamp = taken.get(index);
    if (stamp == null) {
      stamp = FileStamp.of(files.get(index), nowMillis);
      taken.set(index, stamp);
    }
    return stamp;
  }

  /** A lambda that the class-data archive has not seen would cost more than the thread saves. */
  private final class Helper implements Runnable {
    @Override
    public void run() {
      for (int i = files.size() - 1; i >= 0 && taken.get(i) == null; i--) {
        get(i);
      }
    }
  }
}
