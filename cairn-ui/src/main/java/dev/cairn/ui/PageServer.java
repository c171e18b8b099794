package dev.cairn.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Projects;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the page on loopback: one document without data, and calls that need the run's token. */
public final class PageServer implements AutoCloseable {
  private static final String CALLS = "/api/";
  private static final int LARGEST_BODY = 256 * 1024;

  private final HttpServer http;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Gate gate;
  private final Calls calls;
  private final Language language;
  private final PageDocument page;

  private PageServer(HttpServer http, Projects projects, Path folder) {
    this.http = http;
    gate = new Gate(http.getAddress().getPort());
    calls = new Calls(projects, folder, gate.token());
    language = projects.language();
    page = PageDocument.live(language);
  }

  /**
   * Starts to serve the project that holds {@code folder}, and the user's others.
   *
   * @param port 0 for a free one
   */
  public static PageServer start(Projects projects, Path folder, int port) {
    if (port < 0 || port > 65_535) {
      throw CairnException.refused(Message.of("A port is a number from 0 to 65535."));
    }
    ProjectMemory memory = projects.open(folder);
    try {
      InetSocketAddress loopback =
          new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
      PageServer server = new PageServer(HttpServer.create(loopback, 0), projects, folder);
      server.http.createContext("/", server::answer);
      server.http.setExecutor(server.threads);
      server.http.start();
      server.threads.execute(() -> catchUp(memory));
      return server;
    } catch (IOException e) {
      throw CairnException.refused(
          Message.of(
              "Cannot listen on port {0}: {1}. Leave out --port to get a free one.",
              Integer.toString(port), String.valueOf(e.getMessage())));
    }
  }

  /** The page shows the lessons of new commits once they are mined, like any other change. */
  private static void catchUp(ProjectMemory memory) {
    try {
      memory.catchUp();
    } catch (CairnException e) {
      // A history that cannot be read is for `cairn scan` and `cairn doctor` to explain.
    }
  }

  /** The page's address, with its token. */
  public URI address() {
    return gate.addressWith(gate.token());
  }

  /** An address that works once, for a command line, which other users of a machine can read. */
  public URI addressForOneUse() {
    return gate.addressWith(gate.ticket());
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdown();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      Headers request = exchange.getRequestHeaders();
      String method = exchange.getRequestMethod();
      String path = exchange.getRequestURI().getRawPath();
      if (!gate.isFromThePage(request)) {
        refuse(exchange, 403, Message.of("Open the address that `cairn ui` printed."));
      } else if (method.equals("GET") && path.equals("/")) {
        send(exchange, 200, "text/html", page.html());
      } else if (!gate.admits(request)) {
        refuse(exchange, 401, Message.of("Open the address that `cairn ui` printed."));
      } else if (method.equals("POST") && path.startsWith(CALLS)) {
        call(exchange, path.substring(CALLS.length()));
      } else {
        refuse(exchange, 404, Calls.UNKNOWN);
      }
    }
  }

  private void call(HttpExchange exchange, String name) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(LARGEST_BODY + 1);
    if (body.length > LARGEST_BODY) {
      refuse(exchange, 413, Message.of("A request may hold at most {0} KB.", LARGEST_BODY / 1024));
      return;
    }
    try {
      send(exchange, 200, calls.answer(name, CallArguments.parse(new String(body, UTF_8))));
    } catch (CairnException e) {
      refuse(exchange, status(e.code()), e.explanation());
    } catch (RuntimeException e) {
      refuse(exchange, 500, Message.of("Unexpected failure: {0}. Please report it.", e.toString()));
    }
  }

  private static int status(CairnException.Code code) {
    return switch (code) {
      case INVALID_INPUT -> 400;
      case NOT_FOUND, NO_PROJECT -> 404;
      case BUSY -> 503;
      default -> 500;
    };
  }

  private void refuse(HttpExchange exchange, int status, Message why) throws IOException {
    send(exchange, status, new Tree().put("error", why));
  }

  private void send(HttpExchange exchange, int status, Tree json) throws IOException {
    send(exchange, status, "application/json", Json.write(json, language));
  }

  private void send(HttpExchange exchange, int status, String type, String text)
      throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("Content-Security-Policy", page.policy() + "; frame-ancestors 'none'");
    headers.set("Cache-Control", "no-store");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set("Cross-Origin-Opener-Policy", "same-origin");
    byte[] body = text.getBytes(UTF_8);
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
    } else {
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
