package dev.cairn.git.checkout;

import dev.cairn.git.change.RepositoryQueries;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Git's status, asked for on a thread of its own: in a large checkout it takes seconds. */
final class UncommittedFiles implements Supplier<Optional<Set<String>>> {
  private final FutureTask<Set<String>> answer;
  private final long deadline;

  UncommittedFiles(RepositoryQueries repository, Duration patience) {
    deadline = System.nanoTime() + patience.toNanos();
    answer = new FutureTask<>(repository::uncommittedFiles);
    Thread worker = new Thread(answer, "git-status");
    worker.setDaemon(true);
    worker.start();
  }

  @Override
  public Optional<Set<String>> get() {
    try {
      Set<String> files =
          new TreeSet<>(answer.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS));
      files.removeIf(file -> !RecentWork.isWork(file));
      return Optional.of(files);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException e) {
      answer.cancel(true);
    }
    return Optional.empty();
  }
}
