package dev.cairn.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes the measurements in one workspace. Each is a median, after two runs that are not counted.
 */
final class Figures {
  private static final int WARM_UP = 2;
  private static final int COLD_RUNS = 9;
  private static final int WARM_RUNS = 45;
  private static final int LONG_LOG_LINES = 100_000;

  private interface Action {
    void run() throws IOException, InterruptedException;
  }

  private final Workspace workspace;
  private final Prose prose = new Prose(2);
  private final Map<String, String> figures = new LinkedHashMap<>();
  private int serial;

  Figures(Workspace workspace) {
    this.workspace = workspace;
  }

  Map<String, String> measure() throws IOException, InterruptedException {
    Action log = () -> workspace.cairn("log", "Fixed the retry | RetryTest.java run " + serial++);
    Action boot = () -> workspace.cairn("boot");
    Action context = () -> workspace.cairn("context", "--task", prose.words(8));
    figures.put("A bare JVM", median(COLD_RUNS, workspace::bareJvm, 0));
    cold("`log`", log);
    cold("`boot`", boot);
    cold("`hook` on a prompt", this::hook);
    cold("`context`", context);
    cold("Server start to first reply", this::firstReply);
    cold(
        "`decide`",
        () ->
            workspace.cairn("decide", "Choice " + serial++, "--why", "simpler", "--rejected", "B"));
    workspace.stageSmallChange();
    cold("`check --staged`", () -> workspace.cairn("check", "--staged"));
    warm();
    workspace.lengthenLog(LONG_LOG_LINES);
    cold("`log`, with 100,000 lines", log);
    cold("`boot`, with 100,000 lines", boot);
    cold("`context` without a cache", workspace::deleteCache, context);
    return figures;
  }

  private void hook() throws IOException, InterruptedException {
    String event =
        """
        {"hook_event_name":"UserPromptSubmit","session_id":"s%s","prompt":"%s. Use %s?"}"""
            .formatted(serial++, prose.words(8), Workspace.REJECTED);
    if (!workspace.hook(event).contains(Workspace.REJECTED)) {
      throw new IOException("The hook said nothing of " + Workspace.REJECTED);
    }
  }

  private void firstReply() throws IOException {
    try (Server server = workspace.server()) {
      context(server);
    }
  }

  private void warm() throws IOException, InterruptedException {
    try (Server server = workspace.server()) {
      figures.put("Warm `cairn_context`", median(WARM_RUNS, () -> context(server), 1));
      figures.put("Warm `cairn_signal`", median(WARM_RUNS, () -> signal(server), 1));
      figures.put(
          "Server's peak resident memory",
          server.peakMegabytes().map(size -> size + " MB").orElse("unknown"));
    }
  }

  private void context(Server server) throws IOException {
    server.call("cairn_context", "{\"task\":\"" + prose.words(8) + "\"}");
  }

  private void signal(Server server) throws IOException {
    String details = "{\"what\":\"Option " + serial++ + "\",\"reason\":\"too slow\"}";
    server.call("cairn_signal", "{\"type\":\"user-rejection\",\"details\":" + details + "}");
  }

  private void cold(String name, Action action) throws IOException, InterruptedException {
    cold(name, () -> {}, action);
  }

  /** Runs alternate with a bare JVM's, so that both meet the same load. */
  private void cold(String name, Action before, Action action)
      throws IOException, InterruptedException {
    List<Double> own = new ArrayList<>();
    List<Double> bare = new ArrayList<>();
    for (int run = 0; run < WARM_UP + COLD_RUNS; run++) {
      before.run();
      own.add(millis(action));
      bare.add(millis(workspace::bareJvm));
    }
    figures.put(name, rounded(median(own) / median(bare), 1) + "×");
  }

  private static String median(int runs, Action action, int decimals)
      throws IOException, InterruptedException {
    List<Double> times = new ArrayList<>();
    for (int run = 0; run < WARM_UP + runs; run++) {
      times.add(millis(action));
    }
    return rounded(median(times), decimals) + " ms";
  }

  private static double median(List<Double> times) {
    List<Double> counted = times.stream().skip(WARM_UP).sorted().toList();
    return counted.get(counted.size() / 2);
  }

  private static double millis(Action action) throws IOException, InterruptedException {
    long started = System.nanoTime();
    action.run();
    return (System.nanoTime() - started) / 1e6;
  }

  private static String rounded(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString();
  }
}
