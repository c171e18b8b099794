package dev.cairn.testkit;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Runs a numbered task many times on a few threads. */
final class Concurrently {
  private static final int THREADS = 4;

  private Concurrently() {}

  static void run(int times, IntConsumer task) throws InterruptedException, ExecutionException {
    List<Callable<Object>> tasks =
        IntStream.range(0, times)
            .mapToObj(number -> Executors.callable(() -> task.accept(number)))
            .toList();
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      for (Future<Object> result : threads.invokeAll(tasks)) {
        result.get();
      }
    } finally {
      threads.shutdownNow();
    }
  }
}
