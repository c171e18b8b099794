package dev.cairn.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints a Markdown table of Cairn's figures, with a column for each size of store. */
public final class Benchmark {
  private static final List<String> USUAL_SIZES = List.of("100", "1000", "10000");

  private Benchmark() {}

  /** Takes the launcher's path, then optionally the kind of store and the numbers of entries. */
  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> sizes = new ArrayList<>(List.of(args).subList(1, args.length));
    boolean home = sizes.remove("home");
    sizes.remove("repo");
    if (!sizes.stream().allMatch(size -> size.matches("\\d{1,7}"))) {
      System.err.println("Usage: cairn-bench/run [repo|home] [ENTRIES]...");
      System.exit(2);
    }
    if (sizes.isEmpty()) {
      sizes.addAll(USUAL_SIZES);
    }
    Map<String, List<String>> rows = new LinkedHashMap<>();
    for (String size : sizes) {
      System.err.println("Measuring " + size + " entries");
      try (Workspace workspace = new Workspace(Path.of(args[0]))) {
        workspace.fill(Integer.parseInt(size), home);
        for (var figure : new Figures(workspace).measure().entrySet()) {
          rows.computeIfAbsent(figure.getKey(), unused -> new ArrayList<>()).add(figure.getValue());
        }
      }
    }
    System.out.println("| Entries | " + String.join(" | ", sizes) + " |");
    System.out.println("|---".repeat(sizes.size() + 1) + "|");
    rows.forEach(
        (name, figures) ->
            System.out.println("| " + name + " | " + String.join(" | ", figures) + " |"));
  }
}
