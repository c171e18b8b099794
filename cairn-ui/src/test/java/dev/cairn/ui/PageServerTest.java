package dev.cairn.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.history.Progress;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Language;
import dev.cairn.ports.InitRequest;
import dev.cairn.ports.Projects;
import dev.cairn.runtime.Cairn;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The guards of a real server on loopback, spoken to over a socket. */
class PageServerTest {
  private static final String ADD = "{\"type\":\"decision\",\"subject\":\"Use SQLite\"}";

  @TempDir Path folder;
  private Projects projects;
  private Path project;
  private PageServer server;
  private String host;
  private String bearer;

  @BeforeEach
  void start() throws IOException {
    project = Files.createDirectory(folder.resolve("shop"));
    projects = Cairn.builder().home(folder.resolve("home")).language(Language.ENGLISH).projects();
    projects.init(InitRequest.of(project, StoreKind.REPO), Progress.NONE);
    projects.open(project).record(Report.of(SignalType.DECISION, "Keep money in cents").build());
    server = PageServer.start(projects, project, 0);
    host = "Host: " + server.address().getAuthority();
    bearer = bearerOf(server.address());
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void theDocumentHoldsNoDataAndAllowsOnlyItself() throws IOException {
    assertThat(send("GET /", "", host))
        .startsWith("HTTP/1.1 200")
        .containsIgnoringCase("Content-Security-Policy: default-src 'none'; script-src 'sha256-")
        .contains("frame-ancestors 'none'")
        .doesNotContain("unsafe-", "money in cents", server.address().getFragment().substring(6));
  }

  @Test
  void withoutTheTokenNothingIsReadOrWritten() throws IOException {
    for (String key : List.of("Accept: */*", "Authorization: Bearer ", bearer + "x")) {
      for (String call : List.of("session", "browse", "overview", "add")) {
        assertThat(send("POST /api/" + call, ADD, host, key))
            .startsWith("HTTP/1.1 401")
            .doesNotContain("cents");
      }
    }
    assertThat(subjects()).containsExactly("Keep money in cents");
    assertThat(send("POST /api/add", ADD, host, bearer)).startsWith("HTTP/1.1 200");
    assertThat(subjects()).contains("Use SQLite");
  }

  @Test
  void aForeignHostOrOriginIsRefusedEvenWithTheToken() throws IOException {
    String foreign = "Host: site.example:" + server.address().getPort();
    assertThat(
            List.of(
                send("GET /", "", foreign),
                send("POST /api/add", ADD, foreign, bearer),
                send("POST /api/add", ADD, bearer),
                send("POST /api/add", ADD, host, bearer, "Origin: http://site.example"),
                send("POST /api/add", ADD, host, bearer, "Origin: http://127.0.0.1:1"),
                send("POST /api/add", ADD, host, bearer, "Origin: null"),
                send("OPTIONS /api/add", "", host, "Origin: http://site.example")))
        .allSatisfy(
            reply ->
                assertThat(reply)
                    .startsWith("HTTP/1.1 403")
                    .doesNotContainIgnoringCase("Access-Control"));
    assertThat(subjects()).hasSize(1);
  }

  @Test
  void theAddressForABrowserWorksOnceAndEachRunHasItsOwnToken() throws IOException {
    String ticket = bearerOf(server.addressForOneUse());
    assertThat(send("POST /api/session", "{}", host, ticket))
        .contains(server.address().getFragment().substring(6));
    assertThat(send("POST /api/session", "{}", host, ticket)).startsWith("HTTP/1.1 401");
    try (PageServer other = PageServer.start(projects, project, 0)) {
      assertThat(send("POST /api/session", "{}", host, bearerOf(other.address())))
          .startsWith("HTTP/1.1 401");
    }
  }

  @Test
  void badRequestsAreExplainedAndNoPathIsServed() throws IOException {
    for (String body : List.of("", "[1]", "{\"words\":7}", "[".repeat(100_000))) {
      assertThat(send("POST /api/browse", body, host, bearer)).startsWith("HTTP/1.1 400");
    }
    assertThat(send("POST /api/add", " ".repeat(257 * 1024) + ADD, host, bearer))
        .startsWith("HTTP/1.1 413");
    assertThat(
            List.of(
                send("GET /.cairn/config.yaml", "", host, bearer),
                send("POST /api/entry", "{\"id\":\"../config\"}", host, bearer),
                send("POST /api/browse", "{\"project\":\"..\"}", host, bearer)))
        .allMatch(reply -> reply.startsWith("HTTP/1.1 404"));
  }

  @Test
  void aPortThatIsTakenIsRefusedWithTheRemedy() {
    assertThatThrownBy(() -> PageServer.start(projects, project, server.address().getPort()))
        .hasMessageContaining("Leave out --port");
  }

  private List<String> subjects() {
    return projects.open(project).entries().entries().stream().map(Entry::subject).toList();
  }

  private static String bearerOf(URI address) {
    return address.getFragment().replace("token=", "Authorization: Bearer ");
  }

  private String send(String line, String body, String... headers) throws IOException {
    URI address = server.address();
    try (Socket socket = new Socket(InetAddress.getAllByName(Gate.ADDRESS)[0], address.getPort())) {
      String request =
          String.join(
              "\r\n",
              line + " HTTP/1.1",
              String.join("\r\n", headers),
              "Connection: close",
              "Content-Length: " + body.length(),
              "",
              body);
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
