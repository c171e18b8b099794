package dev.cairn.testkit;

import dev.cairn.domain.memory.Confidence;
import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Health;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Ref;
import dev.cairn.domain.memory.Relations;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.memory.Scope;
import dev.cairn.domain.memory.Source;
import dev.cairn.domain.memory.Status;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.Signal;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.stage.Phase;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.SessionRecord;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.StagedEntry;
import dev.cairn.domain.trust.TrustLevel;
import dev.cairn.domain.trust.TrustPolicy;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Makes records for property tests: the same ones for the same seed. They use every field, have
 * keys that Cairn does not know, and are full of text that tries to pass for syntax.
 */
public final class RandomRecords {
  private static final List<String> PIECES =
      List.of(
          "Kafka",
          "the outbox table",
          "订单表暂不分库",
          "naïve",
          "🙂",
          " ",
          "  ",
          "\t",
          "\n",
          "\n\n",
          "\r\n",
          "\r",
          "no",
          "null",
          "~",
          "true",
          "1.10",
          "007",
          "0x1F",
          "1e3",
          ".inf",
          "12:30",
          "2026-03-14",
          ": ",
          ":",
          "- ",
          "? ",
          " #",
          "# Title",
          "\nstatus: archived\n",
          "\n---\n",
          "...",
          "'",
          "\"",
          "\\",
          "\\n",
          "&a",
          "*a",
          "!!binary ",
          "<<",
          "%",
          "@",
          "`",
          "[",
          "]",
          "{",
          "}",
          ", ",
          ">",
          "|",
          "｜",
          "：",
          " → ",
          " -> ",
          "<!--",
          "-->",
          "<br>",
          "&amp;",
          "**",
          "\n<<<<<<< HEAD\n",
          "\n=======\n",
          "../",
          "\u001b[2J",
          "\u0000",
          "\u007f",
          "\u0085",
          "\u00a0",
          "\u2028",
          "\u202e",
          "\ufeff",
          "\uffff");
  private static final Instant EARLIEST = Instant.parse("2020-01-01T00:00:00Z");
  private static final long SPAN_MILLIS = Duration.ofDays(2_000).toMillis();

  private final Random random;

  public RandomRecords(long seed) {
    random = new Random(seed);
  }

  /** Hostile text, never empty. */
  public String text() {
    StringBuilder text = new StringBuilder();
    for (int left = 1 + random.nextInt(5); left > 0; left--) {
      text.append(PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }

  public Entry entry() {
    String subject = text();
    EntryBuilder entry =
        Entry.builder(id("mem"), any(EntryType.values()), subject, time())
            .domain(domain())
            .scope(any(Scope.values()))
            .status(any(Status.values()))
            .origin(any(Origin.values()))
            .health(new Health(any(Health.State.values()), textOrEmpty()))
            .confidence(any(Confidence.values()))
            .source(new Source(any(Source.Kind.values()), some(this::ref), textOrEmpty(), time()))
            .category(textOrEmpty())
            .summary(random.nextBoolean() ? subject : text())
            .rejected(some(this::option))
            .effect(any(Effect.values()))
            .instruction(textOrEmpty())
            .revisit(new Revisit(texts(), any(Revisit.State.values())))
            .forbid(texts())
            .keywords(texts())
            .relations(new Relations(entryIds(), entryIds(), entryIds()))
            .updatedAt(time())
            .extras(extras());
    maybe(option()).ifPresent(entry::chosen);
    maybe(time()).ifPresent(entry::confirmedAt);
    return entry.build();
  }

  public StagedEntry staged() {
    Entry draft = entry();
    return new StagedEntry(
        draft.id().replace("mem_", "staged_"),
        id("sig"),
        draft,
        any(StagedEntry.Review.values()),
        textOrEmpty(),
        maybe(any(Phase.values())),
        time(),
        extras());
  }

  public Signal signal() {
    Report report =
        Report.of(any(SignalType.values()), text())
            .domain(domain())
            .scope(any(Scope.values()))
            .reason(textOrEmpty())
            .rejected(texts())
            .revisitWhen(texts())
            .forbid(texts())
            .keywords(texts())
            .gotcha(random.nextBoolean())
            .fix(textOrEmpty())
            .userSaid(textOrEmpty())
            .files(texts())
            .commit(textOrEmpty())
            .build();
    return new Signal(
        id("sig"), any(Signal.Ear.values()), report, any(Confidence.values()), time(), extras());
  }

  public SessionRecord session() {
    return new SessionRecord(
        id("sess"),
        time(),
        time(),
        text(),
        random.nextInt(300),
        Map.of(any(TrustLevel.values()), random.nextInt(300)),
        some(this::domain),
        texts(),
        texts(),
        extras());
  }

  public Config config() {
    return new Config(
        text(),
        YearMonth.from(time().atZone(ZoneOffset.UTC)).toString(),
        some(this::domain),
        new TrustPolicy(texts(), texts(), texts()),
        maybe(any(Phase.values())),
        random.nextBoolean(),
        random.nextBoolean() ? Set.of() : Set.of("prompt", "stop"),
        extras());
  }

  public Stage stage() {
    return new Stage(
        any(Phase.values()),
        random.nextInt(101) / 100.0,
        any(Stage.Standing.values()),
        some(() -> new Stage.Evidence("git", text())),
        texts(),
        time(),
        extras());
  }

  private Map<String, ?> extras() {
    if (random.nextBoolean()) {
      return Map.of();
    }
    Tree nested = new Tree().put(text(), text()).put("nothing", null).put("on", true);
    return new Tree()
        .put("x-owner", text())
        .put("x-numbers", List.of(random.nextInt(), 1L << 40, 0.25))
        .put("x-nested", List.of(nested, texts(), new Tree()))
        .toMap();
  }

  private String id(String prefix) {
    return Ids.unique(prefix, time(), text(), random.nextLong());
  }

  private List<String> entryIds() {
    return some(() -> id("mem"));
  }

  private String domain() {
    return any(new String[] {"auth", "api-layer", "支付", Entry.UNKNOWN_DOMAIN});
  }

  private Ref ref() {
    return new Ref(any(Ref.Type.values()), text());
  }

  private Option option() {
    return new Option(text(), textOrEmpty());
  }

  private Instant time() {
    return EARLIEST.plusMillis(random.nextLong(SPAN_MILLIS));
  }

  private String textOrEmpty() {
    return random.nextBoolean() ? text() : "";
  }

  private List<String> texts() {
    return some(this::text);
  }

  private <T> List<T> some(Supplier<T> item) {
    return Stream.generate(item).limit(random.nextInt(4)).toList();
  }

  private <T> Optional<T> maybe(T value) {
    return random.nextBoolean() ? Optional.of(value) : Optional.empty();
  }

  private <T> T any(T[] values) {
    return values[random.nextInt(values.length)];
  }
}
