package dev.cairn.store.markdown;

import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileFaults;
import dev.cairn.files.WriteLock;
import java.io.IOException;
import java.nio.file.Path;

/** The locks of the home folder. They are separate, so one may be taken while another is held. */
public enum FolderLock {
  INDEX(".index.lock"),
  MEMORY(".memory.lock"),
  HANDOFF(".handoff.lock");

  /** Work that is done under a lock. */
  public interface Work {
    void run() throws IOException;
  }

  private final String fileName;

  FolderLock(String fileName) {
    this.fileName = fileName;
  }

  /** Creates the folder if need be, and waits for its lock. */
  public WriteLock acquire(Path folder) {
    try {
      AtomicFiles.createFolders(folder);
      WriteLock lock = WriteLock.acquire(folder.resolve(fileName), WriteLock.PATIENCE);
      AtomicFiles.removeLeftovers(folder);
      return lock;
    } catch (IOException e) {
      throw FileFaults.notWritten(folder, e);
    }
  }

  public void hold(Path folder, Work work) {
    WriteLock lock = acquire(folder);
    try (lock) {
      work.run();
    } catch (IOException e) {
      throw FileFaults.notWritten(folder, e);
    }
  }
}
