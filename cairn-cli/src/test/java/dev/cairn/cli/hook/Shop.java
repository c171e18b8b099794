package dev.cairn.cli.hook;

import dev.cairn.cli.Sandbox;
import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;

/** A project with a confirmed rule, an unconfirmed one, and a trap in one file. */
final class Shop {
  static final String MANIFEST = "{\n  \"dependencies\": {\n    \"express\": \"4\"\n  }\n}\n";

  final Sandbox box;
  final GitFixture repository;

  Shop(Path folder) {
    box = new Sandbox(folder);
    box.environment().put("CAIRN_HOOK_TIMEOUT_MS", "60000");
    repository = box.project("web shop", "repo");
    repository
        .write("package.json", MANIFEST)
        .write("src/pay.js", "charge();\n")
        .commit("Add the shop");
    String id =
        box.json(
                dir(),
                "decide",
                "Queue in Postgres",
                "--why",
                "nobody can run a broker",
                "--rejected",
                "Kafka",
                "--forbid",
                "dependency:kafkajs")
            .path("id")
            .asString();
    box.json(dir(), "memory", "confirm", id);
    box.json(
        dir(), "decide", "Log through pino", "--why", "one format", "--forbid", "text:console.log");
    box.json(
        dir(),
        "gotcha",
        "Refunds run twice",
        "--fix",
        "send the idempotency key",
        "--file",
        "src/pay.js");
  }

  Path dir() {
    return repository.dir();
  }

  /**
   * Sends an event from outside the project. It is written with single quotes, and DIR for the
   * project.
   */
  Sandbox.Run send(String agent, String event) {
    String json = event.replace('\'', '"').replace("DIR", dir().toString().replace("\\", "\\\\"));
    return box.pipe(json, box.root(), "hook", "--agent", agent).succeeded();
  }
}
