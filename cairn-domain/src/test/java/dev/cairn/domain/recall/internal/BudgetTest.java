package dev.cairn.domain.recall.internal;

import static dev.cairn.domain.recall.internal.Sample.json;
import static dev.cairn.domain.recall.internal.Sample.knowing;
import static dev.cairn.domain.recall.internal.Sample.many;
import static org.assertj.core.api.Assertions.assertThat;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.memory.EntryType;
import dev.cairn.domain.memory.Option;
import dev.cairn.domain.memory.Scope;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds for every reply, on random stores, measured by jtokkit and not by Cairn's counter. */
class BudgetTest {
  private static final Encoding JTOKKIT =
      Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);

  private static final Map<String, List<String>> WORDS =
      Map.of(
          "English",
          List.of("cache ", "Redis ", "retry ", "the ", "OAuth2 ", "\"quoted\" ", "a\\b\n", "😀 "),
          "Chinese",
          List.of("缓存", "认证模块", "重试", "的", "Redis", "「龘靐」", "，", "𠀀"));

  private static final List<EntryType> TYPES = List.of(EntryType.values());

  private final Random random = new Random(5);
  private List<String> words = List.of();

  @ParameterizedTest
  @CsvSource({
    "English, 0",
    "English, 100",
    "English, 1000",
    "Chinese, 0",
    "Chinese, 100",
    "Chinese, 1000"
  })
  void aReplyKeepsItsBudgetAndCountsWhatItLeftOut(String language, int size) {
    words = WORDS.get(language);
    Knowledge knowledge = knowledge(size);
    for (int round = 0; round < 40; round++) {
      int budget = round % 2 == 0 ? ContextRequest.DEFAULT_BUDGET : 120 + random.nextInt(2000);
      String task = round % 5 == 0 ? "" : text(6);

      ContextReply reply =
          Sample.RECALL.context(knowledge, new ContextRequest(task, List.of(), budget));

      assertThat(JTOKKIT.countTokensOrdinary(json(reply))).isLessThanOrEqualTo(budget);
      List<String> ids = reply.entries().stream().map(ServedEntry::id).toList();
      long active = ids.stream().filter(id -> id.startsWith("active")).count();
      assertThat(ids).doesNotHaveDuplicates();
      assertThat(reply.omitted()).isEqualTo(size - active);
      assertThat(reply.entries().stream().filter(ServedEntry::isMatch).map(ServedEntry::rank))
          .containsExactlyElementsOf(
              IntStream.rangeClosed(1, Sample.ranked(reply).size()).boxed().toList());
      if (size > 0 && budget >= ContextRequest.DEFAULT_BUDGET) {
        assertThat(ids).isNotEmpty();
      }
      assertThat(
              JTOKKIT.countTokensOrdinary(
                  json(Sample.RECALL.plan(knowledge, text(round == 0 ? 500 : 6)))))
          .isLessThanOrEqualTo(ContextRequest.DEFAULT_BUDGET);
    }
  }

  private Knowledge knowledge(int size) {
    Aging aging =
        new Aging(
            Map.of("active1", Message.verbatim(text(300))),
            Map.of("active2", Message.verbatim(text(300))));
    return knowing(
        many(size, n -> entry("active" + n)),
        many(size / 10, n -> entry("candidate" + n)),
        many(size / 10, n -> entry("lesson" + n)),
        aging,
        Stream.generate(() -> Message.verbatim(text(300))).limit(6).toList());
  }

  private Entry entry(String id) {
    EntryType type = TYPES.get(random.nextInt(TYPES.size()));
    int longest = random.nextInt(40) == 0 ? 400 : 15;
    return Entry.builder(id, type, text(longest), Sample.NOW.plusSeconds(random.nextInt(1000)))
        .scope(random.nextInt(15) == 0 ? Scope.GLOBAL : Scope.LOCAL)
        .domain(text(2))
        .summary(text(longest))
        .instruction(text(longest))
        .rejected(
            Stream.generate(() -> new Option(text(4), text(longest)))
                .limit(random.nextInt(4))
                .toList())
        .build();
  }

  private String text(int mostWords) {
    return random
        .ints(1 + random.nextInt(mostWords), 0, words.size())
        .mapToObj(words::get)
        .collect(Collectors.joining());
  }
}
