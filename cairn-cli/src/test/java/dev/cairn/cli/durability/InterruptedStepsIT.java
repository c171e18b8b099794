package dev.cairn.cli.durability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A step that changes several files is cut before each change, and then run again. */
class InterruptedStepsIT extends Workspace {
  @TempDir Path copies;

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void accept(String store) throws Exception {
    init(store);
    decide("Postgres", "--rejected", "MongoDB");
    String contradiction = decide("MongoDB");

    assertThat(survivesEveryCut("review", "accept", contradiction))
        .containsExactly(
            "MongoDB active confirmed it fits", "Postgres superseded reported it fits");
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void supersede(String store) throws Exception {
    init(store);
    // In the home store, a gotcha and a decision are in different files.
    String old = box.json(project, "gotcha", "Slow", "--cause", "polling").get("id").asString();

    assertThat(survivesEveryCut("decide", "Push", "--why", "quicker", "--supersedes", old))
        .containsExactly("Push active reported quicker", "Slow superseded reported polling");
  }

  @ParameterizedTest
  @CsvSource({"repo, home", "home, repo"})
  void move(String from, String to) throws Exception {
    init(from);
    decide("Postgres", "--rejected", "MongoDB");
    decide("MongoDB");
    cairn("gotcha", "Slow", "--cause", "polling");
    cairn("session-end", "--summary", "Chose a database in db.js");
    List<String> before = memory();

    assertThat(survivesEveryCut("move", "--to", to)).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"repo", "home"})
  void importRecords(String store) throws Exception {
    init(store);
    String adr = "# %s\n\n## Status\n\n%s\n\n## Decision\n\nWe use %1$s because it fits.\n";
    repo.write("adr/0001-rest.md", adr.formatted("REST", "Superseded by [2](0002-grpc.md)"));
    repo.write("adr/0002-grpc.md", adr.formatted("gRPC", "Accepted"));
    repo.write("adr/0003-redis.md", adr.formatted("Redis", "Accepted"));

    assertThat(survivesEveryCut("import", "adr", "adr")).hasSize(3);
  }

  /** Gives the memory that the command leaves, whether or not it was cut. */
  private List<String> survivesEveryCut(String... command) throws Exception {
    int entriesBefore = entries("id").size();
    Map<Map<String, String>, Path> cuts = new LinkedHashMap<>();
    Cuts.of(
        box,
        project,
        command,
        () -> cuts.computeIfAbsent(storedFiles(), files -> keep(cuts.size())));
    Map<String, String> finished = storedFiles();
    List<String> whole = memory();
    Set<String> inProject = namesIn(project);

    assertThat(cuts).hasSizeGreaterThan(1);
    for (Map.Entry<Map<String, String>, Path> cut : cuts.entrySet()) {
      String where = "cut at " + cut.getKey().keySet();
      restore(cut.getValue());
      assertThat(entries("id")).as(where).hasSizeGreaterThanOrEqualTo(entriesBefore);

      Sandbox.Run again = box.run(project, command);

      if (!cut.getKey().equals(finished)) {
        assertThat(again.exitCode()).as("%s: %s", where, again.err()).isZero();
      }
      assertThat(memory()).as(where).isEqualTo(whole);
      assertThat(namesIn(project)).as(where).isEqualTo(inProject);
    }
    System.out.printf("%s: cut in %d places%n", command[0], cuts.size());
    return whole;
  }

  private List<String> memory() {
    JsonNode entries = box.json(project, "memory", "list").get("entries");
    JsonNode staged = box.json(project, "review", "list").get("staged");
    return Stream.concat(entries.valueStream(), staged.valueStream())
        .map(
            item ->
                Stream.of("subject", "status", "origin", "reason")
                    .map(key -> item.path(key).asString())
                    .collect(Collectors.joining(" ")))
        .sorted()
        .toList();
  }

  private static Set<String> namesIn(Path folder) {
    return Set.of(folder.toFile().list());
  }

  private Path keep(int number) {
    Path copy = copies.resolve("cut" + number);
    try {
      copyTree(box.root(), copy);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return copy;
  }

  private void restore(Path copy) throws IOException {
    Files.move(box.root(), Files.createTempDirectory(copies, "used").resolve("root"));
    Files.move(copy, box.root());
  }

  private static void copyTree(Path from, Path to) throws IOException {
    try (Stream<Path> paths = Files.walk(from)) {
      for (Path path : paths.toList()) {
        Files.copy(path, to.resolve(from.relativize(path)));
      }
    }
  }
}
