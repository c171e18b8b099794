package dev.cairn.sources.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.evidence.Passage;
import dev.cairn.testkit.Mutations;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProseAndCommentsTest {
  /** Each passage as "SOURCE LINE [about] text". */
  record Sample(String path, String text, List<String> passages) {
    Sample(String path, String text, String... passages) {
      this(path, text, List.of(passages));
    }

    @Override
    public String toString() {
      return path;
    }
  }

  static Stream<Sample> samples() {
    return Stream.of(
        new Sample(
            "src/Pool.java",
            """
            /**
             * Not a cache:
             * it never evicts.
             *
             * @param size the most
             */
            @Deprecated
            class Pool {
              // old();
              // Keep the order.
              int size; // trailing
            """,
            "COMMENT 2 [class Pool {] Not a cache: it never evicts.",
            "COMMENT 10 [int size; // trailing] Keep the order."),
        new Sample("Makefile", "# No -j here.\nall: a b\n", "COMMENT 1 [all: a b] No -j here."),
        new Sample("tests/pool.js", "// Never mind.\n"),
        new Sample(
            "docs/design.md",
            """
            # Design
            ## Cache

            We use no [Redis](https://example.org/redis), only `Map`:

            ```js
            new Map()
            ```

            - it is small

            ## Queue

            | a | b |

            One table.
            """,
            "DOC 4 [Design > Cache] We use no Redis, only `Map`: - it is small",
            "DOC 16 [Design > Queue] One table."),
        new Sample(
            "docs/faq.rst",
            "Why\n===\n\n.. code-block:: python\n\n   import x\n\nWe support no ``asyncio``.\n",
            "DOC 8 [Why] We support no `asyncio`."),
        new Sample(
            "docs/faq.adoc",
            "= FAQ\n\n----\ncode\n----\n\nNo plug-ins at all.\n",
            "DOC 7 [FAQ] No plug-ins at all."),
        new Sample("docs/adr/0001-redis.md", "We use no Redis.\n"),
        new Sample(
            "AGENTS.md",
            "<!-- cairn:begin -->\n\nNever skip Cairn.\n\n<!-- cairn:end -->\n\nNever push.\n",
            "INSTRUCTIONS 7 [] Never push."),
        new Sample(
            "CHANGELOG.md",
            "## 2.0\n### Removed\n* The `proxies`\n  argument\n* Python 2\n",
            "CHANGELOG 3 [2.0 > Removed] The `proxies` argument",
            "CHANGELOG 5 [2.0 > Removed] Python 2"));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aFileIsCutIntoWholeStatementsWithTheirPlaces(Sample sample) {
    assertThat(read(sample.path(), sample.text()))
        .map(it -> "%s %d [%s] %s".formatted(it.source(), it.place().line(), it.about(), it.text()))
        .containsExactlyElementsOf(sample.passages());
  }

  @ParameterizedTest
  @MethodSource("samples")
  void anyTextGivesPassagesOfOneLineThatLieInIt(Sample sample) {
    Mutations.ofTexts(
        25,
        List.of(sample.text()),
        text -> {
          for (Passage passage : read(sample.path(), text)) {
            assertThat(passage.place().line()).isBetween(1, (int) text.lines().count());
            assertThat(passage.text()).doesNotContain("\n", "\r");
          }
        });
  }

  private static List<Passage> read(String path, String text) {
    return PassageReaders.all().stream()
        .filter(reader -> reader.reads(path))
        .flatMap(reader -> reader.read(path, text).stream())
        .toList();
  }
}
