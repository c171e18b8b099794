package dev.cairn.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import java.net.URI;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;

/** Decides who may talk to one run of the server. */
final class Gate {
  static final String ADDRESS = "127.0.0.1";
  private static final SecureRandom RANDOM = new SecureRandom();

  private final int port;
  private final String token = secret();
  private final String ticket = secret();
  private final AtomicBoolean ticketUsed = new AtomicBoolean();

  Gate(int port) {
    this.port = port;
  }

  String token() {
    return token;
  }

  /** Stands for the token in a single request. */
  String ticket() {
    return ticket;
  }

  /** A browser sends a fragment to no server, and keeps it out of every referrer. */
  URI addressWith(String key) {
    return URI.create("http://" + ADDRESS + ":" + port + "/#token=" + key);
  }

  /** A site that points its own name at loopback still sends that name as Host. */
  boolean isFromThePage(Headers request) {
    List<String> hosts = request.getOrDefault("Host", List.of());
    String suffix = port == 80 ? "" : ":" + port;
    return hosts.size() == 1
        && List.of(ADDRESS + suffix, "localhost" + suffix).contains(hosts.get(0))
        && request.getOrDefault("Origin", List.of()).stream()
            .allMatch(origin -> origin.equals("http://" + hosts.get(0)));
  }

  boolean admits(Headers request) {
    return bears(request, token) || (bears(request, ticket) && !ticketUsed.getAndSet(true));
  }

  private static boolean bears(Headers request, String key) {
    String given = Objects.requireNonNullElse(request.getFirst("Authorization"), "");
    return MessageDigest.isEqual(("Bearer " + key).getBytes(UTF_8), given.getBytes(UTF_8));
  }

  private static String secret() {
    byte[] bytes = new byte[24];
    RANDOM.nextBytes(bytes);
    return Base64.getUrlEncoder().encodeToString(bytes);
  }
}
