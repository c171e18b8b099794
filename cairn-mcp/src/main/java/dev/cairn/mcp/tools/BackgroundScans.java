package dev.cairn.mcp.tools;

import dev.cairn.domain.text.Message;
import dev.cairn.ports.Projects;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Catches up with new commits, once for each folder, without keeping a reply waiting. A scan starts
 * after the folder's first call, or before it if the client has been quiet since the start.
 */
final class BackgroundScans implements AutoCloseable {

  private static final int QUIET_MILLIS = 1_000;

  /** Time for the reply to leave before the scan takes a processor. */
  private static final int REPLY_MILLIS = 50;

  private final Projects projects;
  private final PrintStream diagnostics;
  private final Set<Path> scheduled = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService executor =
      Executors.newSingleThreadScheduledExecutor(BackgroundScans::daemon);
  private volatile boolean called;

  BackgroundScans(Projects projects, PrintStream diagnostics) {
    this.projects = projects;
    this.diagnostics = diagnostics;
  }

  void startWhenQuiet(Supplier<Path> folder) {
    later(
        QUIET_MILLIS,
        () -> {
          if (!called && projects.locate(folder.get()).isPresent()) {
            startSoon(folder.get());
          }
        });
  }

  void callBegan() {
    called = true;
  }

  void startSoon(Path folder) {
    if (scheduled.add(folder)) {
      later(REPLY_MILLIS, () -> projects.open(folder).catchUp());
    }
  }

  /** Drops the scans that have not begun. One under way writes only the cache, so it may be cut. */
  @Override
  public void close() {
    executor.shutdownNow();
  }

  private void later(int millis, Runnable task) {
    var unused = executor.schedule(() -> reportingFailure(task), millis, TimeUnit.MILLISECONDS);
  }

  private void reportingFailure(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException e) {
      if (!executor.isShutdown()) {
        Message failure = Message.of("New commits were not scanned: {0}", ToolRunner.explain(e));
        diagnostics.println(projects.language().say(failure));
      }
    }
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "cairn-scan");
    thread.setDaemon(true);
    return thread;
  }
}
