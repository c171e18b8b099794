package dev.cairn.cli.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

class KillIT extends Workspace {
  private static final int LONGEST_LIFE_MILLIS = 300;

  private final List<String> decided = new ArrayList<>();
  private final List<String> logged = new ArrayList<>();
  private int round;
  private int lastNow = -1;

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void whatAKilledServerAcknowledgedIsThere(String store) throws IOException {
    init(store);
    Random random = new Random(11);

    for (int kill = 0; kill < Scale.KILLS; kill++) {
      try (Server server = new Server(box, project)) {
        writeARound(server); // a lock that stayed would fail this
        CompletableFuture.delayedExecutor(
                random.nextInt(LONGEST_LIFE_MILLIS), TimeUnit.MILLISECONDS)
            .execute(server::close);
        writeUntilItDies(server);
      }

      assertThat(missing(decided, new HashSet<>(entries("subject"))::contains)).isEmpty();
      assertThat(missing(logged, Files.readString(homeFolder().resolve("LOG.md"))::contains))
          .isEmpty();
      assertThat(box.json(project, "now").get("text").asString())
          .isIn(now(lastNow), now(lastNow + 1));
    }

    assertThat(cairn("doctor")).doesNotContain("Skipped");
    System.out.printf(
        "%s store: %d kills, %d entries and %d log lines acknowledged%n",
        store, Scale.KILLS, decided.size(), logged.size());
  }

  private void writeUntilItDies(Server server) {
    try {
      while (true) {
        writeARound(server);
      }
    } catch (IOException | UnexpectedEndOfInputException killed) {
      // The write in progress was not acknowledged, so it may or may not be there.
    }
  }

  private void writeARound(Server server) throws IOException {
    String write = "Round " + round++ + " in queue.js";
    server.decide(write, "it fits");
    decided.add(write);
    server.note("log", write);
    logged.add(write);
    server.note("now", now(lastNow + 1));
    lastNow++;
  }

  private static String now(int version) {
    return "Next: step " + version + " of queue.js";
  }

  private static List<String> missing(List<String> writes, Predicate<String> isThere) {
    return writes.stream().filter(isThere.negate()).toList();
  }
}
