package dev.cairn.cli.learn;

import dev.cairn.cli.Sandbox;
import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A project whose files and history have something to say, and a model's side of the exchange. */
final class Library {
  static final String POLICY =
      "We will not add an ORM, because every query must stay reviewable as plain SQL.";
  static final String WARNING =
      "Do not cache loans here: a stale copy once let two members borrow one book.";
  static final String CONTRIBUTING = "# Contributing\n\n## Design\n\n" + POLICY + "\n";
  static final String LOANS =
      "const db = open();\n\n// Do not cache loans here: a stale copy once let\n// two members borrow one book.\nfunction loans() {}\n";

  final Sandbox box;
  final GitFixture repository;

  Library(Path folder, String store) {
    box = new Sandbox(folder);
    repository = box.repository("library");
    repository
        .write("CONTRIBUTING.md", CONTRIBUTING)
        .write("src/loans.js", LOANS)
        .commit("Lend books");
    run("init", "--store", store).succeeded();
  }

  Sandbox.Run run(String... arguments) {
    return box.run(repository.dir(), arguments);
  }

  JsonNode json(String... arguments) {
    return box.json(repository.dir(), arguments);
  }

  List<JsonNode> unread() {
    return json("learn").get("passages").valueStream().toList();
  }

  /** The unread passage that holds these words. */
  JsonNode passage(String words) {
    return unread().stream()
        .filter(it -> it.get("text").asString().contains(words))
        .findFirst()
        .orElseThrow();
  }

  /** A rejection of {@code what}, to which a test may add. */
  Map<String, Object> claim(String quote, String what) {
    return new HashMap<>(
        Map.of("passage", passage(quote).get("id").asString(), "quote", quote, "what", what));
  }

  static String answer(List<String> read, List<?> entries) {
    return JsonMapper.shared().writeValueAsString(Map.of("read", read, "entries", entries));
  }

  JsonNode submit(Object... entries) {
    return submit(answer(List.of(), List.of(entries)));
  }

  JsonNode submit(String answer) {
    return box.pipe(answer, repository.dir(), "learn", "--submit", "-", "--json")
        .succeeded()
        .json();
  }

  List<JsonNode> noGo(String task) {
    return json("context", "--task", task).get("no_go").valueStream().toList();
  }
}
