package dev.cairn.cli.durability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** One project in a scratch home, and what the durability tests ask of it. */
abstract class Workspace {
  Sandbox box;
  GitFixture repo;
  Path project;

  @BeforeEach
  void makeAHome(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  void init(String store) {
    repo = box.project("shop", store);
    project = repo.dir();
  }

  /** The project's folder in Cairn's home, which holds the handoff and a home store. */
  Path homeFolder() {
    return box.cairnHome().resolve("projects/shop");
  }

  /** Runs a command in this process. It must succeed. */
  String cairn(String... arguments) {
    return box.run(project, arguments).succeeded().out();
  }

  /** Records a decision, and gives the id of its entry or staged item. */
  String decide(String subject, String... options) {
    return box.json(project, with(new String[] {"decide", subject, "--why", "it fits"}, options))
        .get("id")
        .asString();
  }

  /** One field of every entry. No file may have been skipped. */
  List<String> entries(String field) {
    JsonNode list = box.json(project, "memory", "list");
    assertThat(list.path("warnings")).isEmpty();
    return list.get("entries").valueStream().map(entry -> entry.path(field).asString()).toList();
  }

  /** Runs the built jar, which must succeed. */
  void spawn(Path folder, String... arguments) {
    box.finish(QuickStart.process(box, folder, arguments), "").succeeded();
  }

  /** Runs the built jar, started by {@code wrapper}, and reads its errors through a pipe. */
  Sandbox.Run spawnUnder(List<String> wrapper, String... arguments) throws Exception {
    ProcessBuilder builder = QuickStart.process(box, project, arguments);
    builder.command().addAll(0, wrapper);
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Sandbox.Run(process.waitFor(), out, err);
  }

  /** Runs the machine's own Git, which must succeed. */
  String git(Path folder, String... arguments) {
    String[] git = {"git", "-c", "user.name=Test", "-c", "user.email=test@example.org"};
    ProcessBuilder process = new ProcessBuilder(with(git, arguments)).directory(folder.toFile());
    process.environment().clear();
    process.environment().putAll(box.environment());
    return box.finish(process.redirectErrorStream(true), "").succeeded().out();
  }

  /** Every file of the project and the home, except those that are derived. */
  Map<String, String> storedFiles() {
    Map<String, String> files = Sandbox.snapshot(box.root());
    files.keySet().removeIf(name -> name.matches("std.*|.*/(cache|views|\\.git)/.*|.*\\.lock"));
    return files;
  }

  static String[] with(String[] first, String... more) {
    return Stream.concat(Stream.of(first), Stream.of(more)).toArray(String[]::new);
  }

  /** Work for one of several threads. */
  interface Job {
    void run(int worker) throws Exception;
  }

  static void inParallel(int workers, Job job) throws Exception {
    List<Callable<Integer>> jobs = new ArrayList<>();
    for (int i = 0; i < workers; i++) {
      int worker = i;
      jobs.add(
          () -> {
            job.run(worker);
            return worker;
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(workers);
    try {
      for (Future<Integer> done : threads.invokeAll(jobs)) {
        done.get();
      }
    } finally {
      threads.shutdownNow();
    }
  }
}
