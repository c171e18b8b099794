package dev.cairn.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class WriteLockTest {
  private static final Duration BRIEFLY = Duration.ofMillis(50);

  @TempDir Path folder;
  private Path lockFile;
  private final List<Process> started = new ArrayList<>();

  @BeforeEach
  void nameTheLock() {
    lockFile = folder.resolve("lock");
  }

  @AfterEach
  void endProcesses() {
    started.forEach(Process::destroyForcibly);
  }

  @Test
  void threadsAndProcessesLoseNoUpdate() throws Exception {
    Files.writeString(folder.resolve("count"), "0");
    List<Process> processes = List.of(start("count"), start("count"));
    Callable<Object> counting = () -> LockUser.count(folder);
    ExecutorService threads = Executors.newFixedThreadPool(3);
    try {
      for (Future<Object> done : threads.invokeAll(List.of(counting, counting, counting))) {
        done.get();
      }
    } finally {
      threads.shutdownNow();
    }
    for (Process process : processes) {
      assertThat(process.waitFor()).isZero();
    }

    assertThat(folder.resolve("count")).hasContent(Integer.toString(5 * LockUser.ROUNDS));
  }

  @Test
  void aWaitForAnotherProcessEndsAndNamesTheLock() throws IOException {
    holdInAnotherProcess();

    assertThatExceptionOfType(LockTimeoutException.class)
        .isThrownBy(() -> WriteLock.acquire(lockFile, BRIEFLY))
        .withMessageContaining("50 ms")
        .withMessageContaining(lockFile.toString());
  }

  @Test
  void aKilledHolderLeavesNoLock() throws Exception {
    holdInAnotherProcess().destroyForcibly().waitFor();

    try (WriteLock lock = WriteLock.acquire(lockFile, BRIEFLY)) {
      assertThat(lock.isHeld()).isTrue();
    }
  }

  /** On POSIX, a second channel that gave up would release the first one's lock as it closed. */
  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void aWaiterThatGivesUpThroughAnotherPathDoesNotFreeTheLock() throws Exception {
    Path alias = Files.createSymbolicLink(folder.resolve("alias"), folder).resolve("lock");
    try (WriteLock lock = WriteLock.acquire(lockFile, BRIEFLY)) {
      assertThatThrownBy(() -> WriteLock.acquire(alias, BRIEFLY))
          .isInstanceOf(LockTimeoutException.class);

      assertThat(start("try").inputReader().readLine()).isEqualTo("busy");
      assertThat(lock.isHeld()).isTrue();
    }
    assertThat(start("try").inputReader().readLine()).isEqualTo("locked");
  }

  @Test
  void closingTwiceLetsOnlyOneWriterIn() throws IOException {
    WriteLock first = WriteLock.acquire(lockFile, BRIEFLY);
    first.close();
    try (WriteLock second = WriteLock.acquire(lockFile, BRIEFLY)) {
      first.close();

      assertThat(second.isHeld()).isTrue();
      assertThatThrownBy(() -> WriteLock.acquire(lockFile, BRIEFLY))
          .isInstanceOf(LockTimeoutException.class);
    }
  }

  @Test
  void anInterruptEndsTheWaitAndIsKept() {
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> WriteLock.acquire(lockFile, BRIEFLY))
        .isInstanceOf(InterruptedIOException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void aLinkInTheLocksPlaceIsRefusedUntilItIsGone() throws IOException {
    Files.createSymbolicLink(lockFile, folder.resolve("elsewhere"));

    assertThatThrownBy(() -> WriteLock.acquire(lockFile, BRIEFLY))
        .isInstanceOf(RefusedFileException.class);
    assertThat(folder.resolve("elsewhere")).doesNotExist();

    Files.delete(lockFile);
    WriteLock.acquire(lockFile, BRIEFLY).close();
  }

  private Process holdInAnotherProcess() throws IOException {
    Process holder = start("hold");
    assertThat(holder.inputReader().readLine()).isEqualTo("locked");
    return holder;
  }

  private Process start(String action) throws IOException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                LockUser.class.getName(),
                action,
                folder.toString())
            .start();
    started.add(process);
    return process;
  }
}
