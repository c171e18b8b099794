package dev.cairn.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Tree;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.function.ThrowingConsumer;

/**
 * Feeds a parser with seeded mutations of sample texts or bytes. A check fails by throwing or by
 * hanging, and the failure shows the input.
 *
 * <pre>{@code
 * Mutations.ofTexts(500, List.of("a: 1\n"), text -> assertReadOrRefused(text));
 * }</pre>
 *
 * <p>With the system property {@code cairn.fuzz.seconds} each run goes on for that long, and {@code
 * cairn.fuzz.seed} chooses other inputs.
 */
public final class Mutations {
  private static final int HANG_SECONDS = 30;
  private static final int MOST_STEPS = 4;
  private static final int LONGEST_SPAN = 40;
  private static final int LONGEST_SHOWN = 4000;

  /** What means something in one syntax or another, and what pasting brings along. */
  private static final List<String> FRAGMENTS =
      List.of(
          "\n",
          "\n\n",
          "\r\n",
          "\r",
          " ",
          "  ",
          "\t",
          "\"",
          "'",
          "`",
          "\\",
          "\\u12",
          ":",
          ": ",
          ",",
          ";",
          "=",
          "#",
          " # ",
          "//",
          "/*",
          "-",
          "- ",
          "---\n",
          "|",
          "|-\n",
          ">",
          "<",
          "{",
          "}",
          "[",
          "]",
          "(",
          ")",
          "&a ",
          "*a",
          "!!",
          "? ",
          "%",
          "$",
          "@",
          "~~",
          "->",
          "→",
          "<!--",
          "-->",
          "```\n",
          "&#0;",
          "&amp;",
          "<<<<<<< HEAD\n",
          "=======\n",
          ">>>>>>> main\n",
          "null",
          "true",
          "0",
          "-1",
          "1.10",
          "1e999999999",
          "99999999999999999999",
          "2026-02-30",
          "25:61",
          "../",
          "\0",
          "\u001b[0m",
          "\u0085",
          "\u00a0",
          "\u2028",
          "\u202e",
          "\u3000",
          "\ufeff",
          "\ufffd",
          "é",
          "İ",
          "中文",
          "：",
          "｜",
          "😀");

  private final Random random;

  public Mutations(long seed) {
    random = new Random(seed);
  }

  /** Checks {@code runs} mutations of the samples, and returns how many it checked. */
  public static int ofTexts(int runs, List<String> samples, ThrowingConsumer<String> check) {
    return run(
        runs, mutations -> mutations.mutate(mutations.any(samples)), check, Mutations::shown);
  }

  /** Like {@link #ofTexts}, for bytes that need not be text afterwards. */
  public static int ofBytes(int runs, List<byte[]> samples, ThrowingConsumer<byte[]> check) {
    return run(
        runs,
        mutations -> mutations.mutate(mutations.any(samples)),
        check,
        bytes -> "Base64 " + shown(Base64.getEncoder().encodeToString(bytes)));
  }

  /** The text after a few edits. It holds no half of a surrogate pair, so any file can hold it. */
  public String mutate(String sample) {
    String text = sample;
    for (int steps = 1 + random.nextInt(MOST_STEPS); steps > 0; steps--) {
      text = random.nextInt(3) == 0 ? withLineEdit(text) : withSpanEdit(text);
    }
    return new String(text.getBytes(UTF_8), UTF_8);
  }

  /** The bytes after a few edits. */
  public byte[] mutate(byte[] sample) {
    StringBuilder bytes = new StringBuilder(new String(sample, StandardCharsets.ISO_8859_1));
    for (int steps = 1 + random.nextInt(MOST_STEPS); steps > 0; steps--) {
      int from = random.nextInt(bytes.length() + 1);
      String any = String.valueOf((char) random.nextInt(256));
      switch (random.nextInt(5)) {
        case 0 -> bytes.setLength(from);
        case 1 -> bytes.insert(from, any);
        case 2 -> bytes.delete(from, from + 1 + random.nextInt(LONGEST_SPAN));
        default -> bytes.replace(from, from + 1, any);
      }
    }
    return bytes.toString().getBytes(StandardCharsets.ISO_8859_1);
  }

  private String withSpanEdit(String text) {
    int from = random.nextInt(text.length() + 1);
    int to = Math.min(text.length(), from + 1 + random.nextInt(1 + random.nextInt(LONGEST_SPAN)));
    String span = text.substring(from, to);
    String replacement =
        switch (random.nextInt(16)) {
          case 0, 1, 2 -> "";
          case 3 -> span + span;
          case 4 -> span.toUpperCase(Locale.ROOT);
          case 5 -> any(FRAGMENTS).repeat(1 << random.nextInt(13)) + span;
          case 6, 7, 8 -> any(FRAGMENTS);
          default -> any(FRAGMENTS) + span;
        };
    boolean cutShort = random.nextInt(20) == 0;
    return text.substring(0, from) + (cutShort ? "" : replacement + text.substring(to));
  }

  private String withLineEdit(String text) {
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    int at = random.nextInt(lines.size());
    switch (random.nextInt(6)) {
      case 0 -> lines.remove(at);
      case 1 -> lines.add(at, any(lines));
      case 2 -> Collections.swap(lines, at, random.nextInt(lines.size()));
      case 3 -> lines.set(at, "  " + lines.get(at));
      case 4 -> lines.set(at, lines.get(at).stripLeading());
      default -> lines.set(at, lines.get(at) + any(FRAGMENTS));
    }
    return String.join("\n", lines);
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private static <T> int run(
      int runs,
      Function<Mutations, T> inputs,
      ThrowingConsumer<T> check,
      Function<T, String> show) {
    long seed = Long.getLong("cairn.fuzz.seed", 1);
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.getLong("cairn.fuzz.seconds", 0));
    Mutations mutations = new Mutations(seed);
    int run = 0;
    for (; run < runs || System.nanoTime() - end < 0; run++) {
      T input = inputs.apply(mutations);
      try {
        Assertions.assertTimeoutPreemptively(
            Duration.ofSeconds(HANG_SECONDS), () -> check.accept(input));
      } catch (Exception | AssertionError | StackOverflowError e) {
        throw new AssertionError(
            "Mutation " + run + " of seed " + seed + ": " + show.apply(input) + "\n" + e, e);
      }
    }
    if (run > runs) {
      System.getLogger(Mutations.class.getName())
          .log(System.Logger.Level.INFO, run + " mutations passed");
    }
    return run;
  }

  private static String shown(String text) {
    return Json.write(
        new Tree().put("input", text.substring(0, Math.min(text.length(), LONGEST_SHOWN))),
        Language.ENGLISH);
  }
}
