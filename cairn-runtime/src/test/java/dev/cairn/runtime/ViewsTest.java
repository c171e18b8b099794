package dev.cairn.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryBuilder;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Origin;
import dev.cairn.domain.memory.Revisit;
import dev.cairn.domain.memory.Scope;
import dev.cairn.domain.recall.internal.Knowledge;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.TokenCounter;
import dev.cairn.domain.view.internal.Views;
import dev.cairn.runtime.text.O200kTokenCounter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The views, counted in real tokens and read by a real Markdown parser. */
class ViewsTest {

  private static final Instant START = Instant.parse("2025-01-01T00:00:00Z");
  private static final List<EntryType> TYPES = List.of(EntryType.values());
  private static final Set<String> HEADINGS =
      Set.of(
          "stage",
          "no-go",
          "stack",
          "debt",
          "hooks",
          "auth",
          "trajectory",
          "rejected paths",
          "known pitfalls",
          "open questions",
          "Stage Advisory",
          "evidence",
          "guidance");

  private static TokenCounter tokens;

  @BeforeAll
  static void loadTokenizer(@TempDir Path cache) {
    tokens = new O200kTokenCounter(cache);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sessions expire too early under load ", "高并发时会话过早失效，", "🧨𝔘x9_/"})
  void viewsKeepToTheirTargetsAtAnySize(String words) {
    for (int size : new int[] {0, 3, 100, 1000}) {
      List<Entry> entries =
          IntStream.range(0, size).mapToObj(i -> entry(i, words).build()).toList();
      Map<String, String> views = render(entries, Aging.NONE);

      assertThat(tokens.count(views.get(Views.OUTPUT))).isLessThanOrEqualTo(500);
      assertThat(tokens.count(views.getOrDefault("domains/auth", ""))).isLessThanOrEqualTo(300);
      assertThat(views.containsKey("domains/auth")).isEqualTo(size > 0);
    }
  }

  @Test
  void globalEntriesAndOpenQuestionsPassTheTargetButNeverTheLimit() {
    List<Entry> entries =
        IntStream.range(0, 200)
            .mapToObj(i -> entry(i, "高并发 sessions ").scope(Scope.GLOBAL).build())
            .toList();
    Map<String, Message> due =
        entries.stream().collect(Collectors.toMap(Entry::id, entry -> Message.of("it holds")));
    Map<String, String> views = render(entries, new Aging(Map.of(), due));

    assertThat(tokens.count(views.get(Views.OUTPUT))).isBetween(501, 800);
    assertThat(tokens.count(views.get("domains/auth"))).isBetween(301, 500);
    assertThat(views.get(Views.OUTPUT)).containsPattern("\\(\\d+ more left out\\)");
  }

  @Test
  void aDomainsViewGivesReasonsMarksAndTheFigureOfACondition() {
    Entry kafka =
        Entry.builder("kafka", EntryType.REJECTION, "Kafka", START)
            .domain("auth")
            .rejected(List.of(new Option("Kafka", "The team is too small")))
            .revisit(new Revisit(List.of("contributors >= 5"), Revisit.State.NOT_MET))
            .build();
    Aging aging =
        new Aging(
            Map.of("kafka", Message.verbatim("gone")),
            Map.of("kafka", Message.verbatim("contributors >= 5 holds: 6 authors")));

    assertThat(render(List.of(kafka), aging).get("domains/auth"))
        .contains("- Kafka: The team is too small (stale)\n  Re-evaluate when: contributors >= 5\n")
        .contains("## open questions\n\n- Kafka: contributors >= 5 holds: 6 authors");
    assertThat(render(List.of(kafka), Aging.NONE).get("domains/auth"))
        .doesNotContain("open questions", "stale");
  }

  @Test
  void theStackSaysWhatARecordChose() {
    Entry record =
        Entry.builder("adr", EntryType.DECISION, "Build tool", START)
            .origin(Origin.ADR)
            .summary("Gradle")
            .chosen(new Option("Gradle", "it is lean"))
            .build();

    assertThat(render(List.of(record), Aging.NONE).get(Views.OUTPUT))
        .contains("- Build tool: Gradle\n");
  }

  @Test
  void theOrderOfEntriesDoesNotShow() {
    List<Entry> entries =
        new ArrayList<>(IntStream.range(0, 60).mapToObj(i -> entry(i, "why ").build()).toList());
    Map<String, String> views = render(entries, Aging.NONE);
    Collections.shuffle(entries, new Random(1));

    assertThat(render(entries, Aging.NONE)).isEqualTo(views);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# forged",
        "x\n## forged",
        "x\r## forged",
        "x\n---",
        "x\n===",
        "---",
        "```",
        "~~~",
        "> # forged",
        "1. # forged",
        "- # forged",
        "    # forged",
        "<h2>forged</h2>",
        "<!-- hide",
        "x --> <b>",
        "\\<h2>"
      })
  void storedTextMakesNoHeadingTagOrFence(String text) {
    for (int i = 0; i < TYPES.size(); i++) {
      Entry entry =
          entry(i, "")
              .subject(text)
              .summary(text)
              .instruction(text)
              .chosen(new Option(text, text))
              .rejected(List.of(new Option(text, text), new Option(text + "!", "")))
              .revisit(new Revisit(List.of(text), Revisit.State.MET))
              .build();
      Aging aging = new Aging(Map.of(), Map.of(entry.id(), Message.verbatim(text)));

      render(List.of(entry), aging)
          .values()
          .forEach(view -> assertThat(structure(view)).isSubsetOf(HEADINGS));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"../../etc", "a/b", "con", "", "x\n# forged"})
  void anyStoredDomainGetsASafeViewName(String domain) {
    assertThat(render(List.of(entry(0, "why").domain(domain).build()), Aging.NONE).keySet())
        .hasSize(3)
        .allMatch(name -> name.matches("output|stage|domains/[a-z-]+-[0-9a-f]+"));
  }

  private static EntryBuilder entry(int number, String words) {
    EntryType type = TYPES.get(number % TYPES.size());
    String reason = words.repeat(1 + number % 9);
    return Entry.builder("mem_" + number, type, words + number, START.plusSeconds(number / 2))
        .domain("auth")
        .chosen(new Option(words, reason))
        .rejected(List.of(new Option("other " + number, reason)));
  }

  private static Map<String, String> render(List<Entry> entries, Aging aging) {
    return new Views(tokens, Language.ENGLISH)
        .render(
            new Knowledge(
                "1",
                "shop",
                List.of(),
                Stage.INITIAL,
                entries,
                List.of(),
                List.of(),
                aging,
                Set.of(),
                List.of()));
  }

  /** The headings of a view, and whatever else in it is more than text. */
  private static List<String> structure(String view) {
    List<String> found = new ArrayList<>();
    Parser.builder()
        .build()
        .parse(view.substring(view.indexOf('\n')))
        .accept(
            new AbstractVisitor() {
              @Override
              protected void visitChildren(org.commonmark.node.Node node) {
                if (node instanceof Heading
                    && node.getFirstChild() instanceof org.commonmark.node.Text title) {
                  found.add(title.getLiteral());
                } else if (node instanceof HtmlBlock
                    || node instanceof HtmlInline
                    || node instanceof FencedCodeBlock
                    || node instanceof ThematicBreak) {
                  found.add(node.toString());
                }
                super.visitChildren(node);
              }
            });
    return found;
  }
}
