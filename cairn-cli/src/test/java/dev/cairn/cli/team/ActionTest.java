package dev.cairn.cli.team;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cairn.cli.Sandbox;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs the action's script against a stand-in for GitHub's API, which gives two comments to a page.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Runs a POSIX shell")
class ActionTest {
  private static final JsonMapper JSON = JsonMapper.shared();
  private static final int PAGE = 2;

  private final List<Map<String, Object>> comments = new ArrayList<>();
  private boolean mayWrite = true;
  private HttpServer forge;
  private Team team;
  private Path shop;

  @BeforeEach
  void aPullRequestThatBreaksARule(@TempDir Path folder) throws IOException {
    team = new Team(folder);
    Path rules = team.project("rules");
    team.rule(rules, "Dynamic code", "eval(");
    team.push(rules);
    shop = team.project("shop");
    team.cairn(shop, "layer", "add", "team", team.remote("rules"));
    team.commit(shop);
    String base = team.git(shop, "rev-parse", "HEAD").strip();
    Files.writeString(
        team.box.root().resolve("event"),
        "{\"pull_request\": {\"number\": 7, \"base\": {\"sha\": \"" + base + "\"}}}");
    Files.writeString(shop.resolve("app.js"), "eval(x)\n");
    team.commit(shop);
    forge = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    forge.createContext("/repos/acme/shop/issues/", this::answer);
    forge.start();
  }

  @AfterEach
  void stop() {
    forge.stop(0);
  }

  @Test
  void oneCommentIsKeptUpToDateAmongOthers() throws IOException {
    comment("User", "First");
    comment("Bot", "Coverage fell");
    comment("User", "Third");
    Sandbox.Run run = action();
    assertThat(run.exitCode()).as(run.err()).isOne();
    assertThat(run.out()).startsWith("::error file=app.js,line=1");
    assertThat(comments).hasSize(4);
    String first = comments.get(3).get("body").toString();
    assertThat(first).contains("1 blocker");

    comments.get(0).put("body", first);
    Files.writeString(shop.resolve("app.js"), "parse(x)\n");
    team.commit(shop);
    action().succeeded();
    assertThat(comments).hasSize(4);
    assertThat(comments.get(0)).as("a person's copy").containsEntry("body", first);
    assertThat(comments.get(3).get("body")).asString().contains("No findings");
  }

  @Test
  void aForkThatRemovesTheLayerGetsItsVerdictWithoutAComment() throws IOException {
    mayWrite = false;
    team.cairn(shop, "layer", "remove", "team");
    team.commit(shop);

    Sandbox.Run run = action();
    assertThat(run.exitCode()).isOne();
    assertThat(run.out()).contains("::notice::Cairn could not comment");
    assertThat(team.box.root().resolve("summary"))
        .content()
        .contains("lifts confirmed rules", "1 blocker");
    assertThat(comments).isEmpty();
  }

  private Sandbox.Run action() throws IOException {
    Path root = team.box.root();
    Path cairn =
        Files.writeString(
            root.resolve("cairn"),
            "#!/bin/sh\nexec '%s/bin/java' -XX:TieredStopAtLevel=1 -cp '%s' dev.cairn.cli.Main \"$@\"\n"
                .formatted(System.getProperty("java.home"), System.getProperty("java.class.path")));
    assertThat(cairn.toFile().setExecutable(true)).isTrue();
    ProcessBuilder script =
        new ProcessBuilder(Path.of("../adapters/github/check.sh").toAbsolutePath().toString())
            .directory(shop.toFile());
    Map<String, String> variables = script.environment();
    variables.clear();
    variables.putAll(team.box.environment());
    variables.putAll(
        Map.of(
            "HOME",
            Files.createDirectories(root.resolve("runner")).toString(),
            "CAIRN",
            cairn.toString(),
            "COMMENT",
            "true",
            "TOKEN",
            "word",
            "GITHUB_API_URL",
            "http://127.0.0.1:" + forge.getAddress().getPort(),
            "GITHUB_REPOSITORY",
            "acme/shop",
            "GITHUB_EVENT_PATH",
            root.resolve("event").toString(),
            "GITHUB_STEP_SUMMARY",
            root.resolve("summary").toString()));
    return team.box.finish(script, "");
  }

  private void comment(String userType, String body) {
    comments.add(
        new HashMap<>(
            Map.of(
                "id",
                comments.size(),
                "user",
                Map.of("type", userType, "login", "somebody"),
                "body",
                body)));
  }

  private void answer(HttpExchange exchange) throws IOException {
    String request =
        exchange.getRequestMethod()
            + " "
            + exchange.getRequestURI().toString().replace("/repos/acme/shop/issues/", "");
    String body = JSON.readTree(exchange.getRequestBody().readAllBytes()).path("body").asString("");
    int status = 200;
    List<?> reply = List.of();
    if (!"Bearer word".equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
      status = 401;
    } else if (request.startsWith("GET 7/comments?")) {
      reply = comments.stream().skip((lastNumber(request) - 1L) * PAGE).limit(PAGE).toList();
    } else if (mayWrite && request.equals("POST 7/comments")) {
      comment("Bot", body);
    } else if (mayWrite && request.startsWith("PATCH comments/")) {
      comments.get(lastNumber(request)).put("body", body);
    } else {
      status = 403;
    }
    try (exchange) {
      exchange.sendResponseHeaders(status, 0);
      exchange.getResponseBody().write(JSON.writeValueAsBytes(reply));
    }
  }

  private static int lastNumber(String request) {
    return Integer.parseInt(request.replaceAll(".*\\D", ""));
  }
}
