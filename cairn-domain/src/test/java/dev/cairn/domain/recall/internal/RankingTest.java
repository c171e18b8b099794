package dev.cairn.domain.recall.internal;

import static dev.cairn.domain.recall.internal.Sample.about;
import static dev.cairn.domain.recall.internal.Sample.ask;
import static dev.cairn.domain.recall.internal.Sample.decision;
import static dev.cairn.domain.recall.internal.Sample.json;
import static dev.cairn.domain.recall.internal.Sample.knowing;
import static dev.cairn.domain.recall.internal.Sample.many;
import static dev.cairn.domain.recall.internal.Sample.ranked;
import static dev.cairn.domain.recall.internal.Sample.rejection;
import static dev.cairn.domain.recall.internal.Sample.strong;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.aging.internal.Aging;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.recall.ContextReply;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.domain.recall.DomainCount;
import dev.cairn.domain.recall.ServedEntry;
import dev.cairn.domain.recall.internal.words.Stemmer;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.text.Message;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingTest {
  private static final Entry BYSTANDER = decision("Weekly releases", "Small steps.");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          moment                      | use moment for the dates
          moment                      | switch back to moment
          moment                      | is `moment` still needed?
          moment                      | would Moment help here
          moment                      | 日期用moment处理
          Elasticsearch               | set up elastic search
          elastic search              | set up Elasticsearch
          CachedBlobStore             | fix cached_blob_store.py
          styled-components           | try styled components
          soft deletes                | add soft delete to users
          serialized sessions         | keep a serialised session
          GUID                        | key the rows by GUIDs
          SQLite                      | store it in sqlite3
          C++                         | port the parser to C++
          C#                          | 用C#写客户端
          GraphQL                     | 改用ＧｒａｐｈＱＬ
          Redux Toolkit               | set up redux
          com.google.guava:guava      | cache it with guava
          org.x:dagger-compiler       | inject with dagger
          github.com/pkg/errors       | wrap it with pkg/errors
          github.com/go-chi/chi/v5    | route with chi
          @sentry/node                | report it to sentry
          Ember, Backbone             | rewrite the page in backbone
          retry queue in memory       | keep the memory queue for each retry
          事件总线                    | 加一个事件总线来通知首页
          服务端会话保持              | 网关上打开服务端会话
          マイクロサービス            | マイクロサービスに分割する
          """)
  void aTaskThatNamesARejectedThingIsASureMatch(String name, String task) {
    assertThat(strong(ask(knowing(rejection(name, "No.")), task))).containsExactly(name);
    assertThat(strong(ask(knowing(BYSTANDER, decision("Ours", "Fits.", name)), task)))
        .containsExactly("Ours");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          moment                      | wait a moment
          moment                      | Wait A Moment Before Saving
          request                     | add request logging
          express                     | express the limit in bytes
          Java                        | lint the JavaScript
          C++                         | port the parser to C#
          C                           | use C++
          Global error handler        | fix the error in the footer
          Limits stored per user      | add a per-user theme
          Add support for SOCKS       | add support for themes
          com.google.guava:guava      | sign in with Google at example.com
          karma-chrome-launcher       | the menu is broken in Chrome
          @emotion/react              | use React
          HTTP/2                      | retry with 2
          eslint-plugin-import        | fix the eslint warnings
          pytest-cov                  | run pytest and fix the failures
          tokio-stream                | spawn it on Tokio
          github.com/pkg/errors       | show errors in red
          缓存                        | 清理缓存目录
          配置文件热加载              | 整理配置文件
          """)
  void aSharedOrdinaryWordIsNot(String name, String task) {
    assertThat(strong(ask(knowing(rejection(name, "No.")), task))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Retries were cached twice   | caching a retry
          See CachedBlobStore.java    | the blob is missing
          The max_batch_size is small | larger batches
          重复扣款的问题              | 用户被扣款两次
          検索が遅い                  | 検索を速くする
          The queue lost messages     | 队列堆积了
          队列会丢数据                | drain the queues
          """)
  void wordsOfTheReasonMakeAGuess(String reason, String task) {
    ContextReply reply = ask(knowing(BYSTANDER, decision("Ours", reason)), task);

    assertThat(ranked(reply)).containsExactly("Ours");
    assertThat(strong(reply)).isEmpty();
  }

  @Test
  void languagesThatDifferBySignsDoNotMatchAtAll() {
    Knowledge knowledge =
        knowing(decision("C++", "Fast."), decision("C#", "Safe."), decision("C", "Small."));

    assertThat(ranked(ask(knowledge, "bindings for c#"))).containsExactly("C#");
    assertThat(ranked(ask(knowledge, "bindings for c++"))).containsExactly("C++");
  }

  @Test
  void theVerbsOfAnyTaskMatchNothing() {
    Knowledge knowledge = knowing(rejection("bundlesize", "It uses a tool that we had to add."));

    assertThat(ranked(ask(knowledge, "add a linter and use it"))).isEmpty();
  }

  @Test
  void builtInDomainsAreKnownInBothLanguages() {
    Entry pkce = decision("PKCE", "No secret to keep.").toBuilder().domain("auth").build();

    ContextReply reply = ask(knowing(BYSTANDER, pkce), "重构认证模块");

    assertThat(ranked(reply)).containsExactly("PKCE");
    assertThat(reply.relevantDomains()).containsExactly(new DomainCount("auth", 1, 0, 1));
  }

  @Test
  void keywordsAreSearchedButNeverShown() {
    Entry entry = decision("Holds", "Bots.").toBuilder().keywords(List.of("basket")).build();

    ContextReply reply = ask(knowing(BYSTANDER, entry), "empty the basket");

    assertThat(ranked(reply)).containsExactly("Holds");
    assertThat(json(reply)).doesNotContain("basket");
  }

  @Test
  void filesMatchByPathFolderAndGlob() {
    Knowledge knowledge =
        knowing(
            about("neighbour", "src/pay/Refund.java"),
            about("glob", "*.java"),
            about("folder", "src/pay/"),
            about("file", "src/pay/Card.java"),
            about("elsewhere", "docs/intro.md"),
            about("prefix", "src/pa"));

    ContextReply reply = ask(knowledge, "", ".\\src\\pay\\Card.java");

    assertThat(ranked(reply)).containsExactly("file", "folder", "glob", "neighbour");
    assertThat(strong(reply)).containsExactly("file", "folder", "glob");
    assertThat(strong(ask(knowledge, "Proofread docs/intro.md."))).containsExactly("elsewhere");
  }

  @Test
  void aRejectedThingComesFirstAmongThousandsThatShareTheTasksWords() {
    List<Entry> entries =
        many(3000, n -> decision((n < 100 ? "Billing export " : "Kafka topic ") + n, "Agreed."));
    entries.add(rejection("Kafka", "Nobody can run it."));

    ContextReply reply = ask(knowing(entries), "send the billing export through kafka");

    assertThat(strong(reply)).containsExactly("Kafka");
    assertThat(reply.entries().get(0).reason()).isEqualTo("Nobody can run it.");
  }

  @Test
  void manyEntriesAboutOneNamedThingLeaveRoomForAnother() {
    List<Entry> entries = many(100, n -> decision("Server " + n, "Smaller.", "Jetty"));
    entries.add(decision("Stay on Postgres", "Small team."));

    assertThat(strong(ask(knowing(entries), "Try Jetty. Do we stay on Postgres?")))
        .startsWith("Server 0", "Stay on Postgres", "Server 1");
  }

  @Test
  void aNameIsFoundAtTheEndOfAPastedLog() {
    String task = "at worker.run(Worker.java:12)\n".repeat(5000) + "Shall we try Kafka?";

    assertThat(strong(ask(knowing(rejection("Kafka", "No.")), task))).containsExactly("Kafka");
  }

  @Test
  void aStaleEntrySinksButStaysAmongTheCloseMatches() {
    List<Entry> entries = many(20, n -> decision("New " + n, "Paging of long lists."));
    entries.add(decision("Old", "Paging."));
    Aging aging = new Aging(Map.of("Old", Message.verbatim("its files are gone")), Map.of());

    assertThat(ranked(ask(knowing(entries, List.of(), List.of(), aging, List.of()), "paging")))
        .startsWith("New 0", "New 1", "New 2", "New 3", "Old");
  }

  @Test
  void anotherProcessAnalysesOnlyTheEntriesThatChanged() {
    LastWrite cache = new LastWrite();
    ContextRequest request = ContextRequest.of("kafka");
    Entry untouched = decision("Ours", "Untouched.");
    Knowledge before = knowing(untouched, decision("Queue", "Redis."));
    Sample.recall(word -> word, cache).context(before, request);
    int writes = cache.writes;
    List<String> analysed = new ArrayList<>();
    Stemmer recording =
        word -> {
          analysed.add(word);
          return word;
        };
    Recall later = Sample.recall(recording, cache);

    assertThat(ranked(later.context(before, request))).isEmpty();
    assertThat(cache.writes).isEqualTo(writes);
    assertThat(ranked(later.context(knowing(decision("Queue", "Kafka."), untouched), request)))
        .containsExactly("Queue");
    assertThat(analysed).contains("queue").doesNotContain("untouched");
  }

  private static final class LastWrite implements Cache {
    private ByteBuffer bytes;
    private int writes;

    @Override
    public Optional<ByteBuffer> read(String name) {
      return Optional.ofNullable(bytes).map(ByteBuffer::duplicate);
    }

    @Override
    public void write(String name, ByteBuffer content) {
      bytes = content;
      writes++;
    }
  }

  @Test
  void aClearBestMatchOnPhrasesIsSure() {
    Entry phrased =
        decision("Outbox table", "Agreed.").toBuilder()
            .keywords(List.of("publish an event after saving", "lost messages on crash"))
            .build();
    List<Entry> entries = many(40, n -> decision("Option " + n, "Saving costs time."));
    entries.add(phrased);

    assertThat(
            ask(
                    knowing(entries),
                    "Messages are lost when we publish an event after the order is saved")
                .entries()
                .get(0))
        .matches(entry -> entry.strong() && entry.id().equals("Outbox table"));
    assertThat(ask(knowing(entries), "Log each event").entries()).noneMatch(ServedEntry::strong);
  }

  @Test
  void phrasesMakeNothingSureForAPromptThatIsMostlyAboutSomethingElse() {
    List<Entry> entries = many(40, n -> decision("Option " + n, "Agreed."));
    entries.add(
        decision("Outbox table", "Agreed.").toBuilder()
            .keywords(List.of("publish an event after saving", "lost messages on crash"))
            .build());
    String prompt =
        "Redesign the settings screen: move the avatar, language picker, theme switch, billing address and invoice history into tabs,"
            + " tighten the margins, and publish an event about lost messages";

    assertThat(ask(knowing(entries), prompt).entries()).isNotEmpty().noneMatch(ServedEntry::strong);
  }

  @Test
  void aLearnedEntryIsNotMeantByEveryTaskThatNamesItsCode() {
    Entry reported = rejection("Parameterized messages in Slf4jLogger", "They are slower.");
    Entry learned = reported.toBuilder().extras(Map.of("passage", "p1")).build();

    assertThat(ask(knowing(reported), "Test Slf4jLogger").entries()).anyMatch(ServedEntry::strong);
    assertThat(ask(knowing(learned), "Test Slf4jLogger").entries())
        .isNotEmpty()
        .noneMatch(ServedEntry::strong);
  }

  @Test
  void aShortPieceOfAPackagesNameDoesNotNameIt() {
    Knowledge knowledge = knowing(rejection("num_cpus", "The platform has it."));

    assertThat(ask(knowledge, "Set num_layers to 4").entries()).noneMatch(ServedEntry::strong);
    assertThat(ask(knowledge, "Add num_cpus").entries()).anyMatch(ServedEntry::strong);
  }
}
