package dev.cairn.store.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.format.MalformedRecord;
import dev.cairn.domain.format.internal.RecordCodecs;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Memory;
import dev.cairn.files.CacheFolder;
import dev.cairn.files.MalformedText;
import dev.cairn.files.TextFile;
import dev.cairn.testkit.Mutations;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MutatedYamlTest extends StoreFixture {
  private static final String TYPED =
      """
      # heading
      type: decision # trailing
      subject: "REST # quoted"
      reason: Simple #12 and cheap
      also_rejected:
        # above an item
        - what: gRPC
          ticket: OPS-7
        - GraphQL
      behavior_effect:
        instruction: | # header
          One line
          # and another
      keywords: [http, # within
        api]
      x_team: {size: 3, share: 0.5}
      # the end
      """;
  private static final String CONFIG =
      "version: \"2.0\"\nproject: shop\ntrust_policy:\n  L2_staged:\n    - domain == 'auth'\nhooks:\n  stop: false\n";

  @Test
  void aRewriteKeepsTheRecordItsCommentsAndItsUnknownKeys() {
    Mutations.ofTexts(
        300,
        List.of(KAFKA, TYPED),
        mutated -> {
          TextFile old = TextFile.decode(mutated.getBytes(UTF_8)).orElse(TextFile.EMPTY);
          Optional<Map<String, ?>> tree = treeOf(old.text());
          Entry entry;
          try {
            entry = archived(EntryFormat.read(tree.orElse(Map.of()), "id"));
          } catch (MalformedRecord e) {
            assertThat(e.explanation().toString()).isNotBlank();
            return;
          }

          if (treeOf(YamlWriter.write(EntryFormat.write(entry).toMap())).isEmpty()) {
            // The store refuses to save this: YAML has a limit on the length of a key.
            assertThat(entry.extras().toString()).hasSizeGreaterThan(128);
            return;
          }

          String text = YamlRewrite.of(old, RecordCodecs.ENTRY, entry).text();

          assertThat(EntryFormat.read(YamlReader.read(text), "id")).as(text).isEqualTo(entry);
          assertThat(commentsOf(old.text())).as(text).allMatch(text::contains);
          assertThat(text.contains("OPS-7")).as(text).isEqualTo(old.text().contains("OPS-7"));
        });
  }

  @Test
  void anyFileIsARecordOrDamageThatIsNeverOverwritten() {
    List<byte[]> samples =
        Stream.of("UTF-8", "UTF-16", "GBK")
            .flatMap(
                charset ->
                    Stream.of(KAFKA, TYPED, CONFIG)
                        .map(text -> text.getBytes(Charset.forName(charset))))
            .toList();
    Mutations.ofBytes(
        50,
        samples,
        bytes -> {
          put(KAFKA_FILE, bytes);
          put("config.yaml", bytes);
          Memory memory;
          try {
            memory = open().read();
          } catch (CairnException e) {
            assertThat(e.code()).isEqualTo(CairnException.Code.NEWER_FORMAT);
            return;
          }

          assertThat(
                  memory.entries().size()
                      + memory.config().stream().count()
                      + memory.damage().size())
              .isEqualTo(2);
          assertThat(memory.hasDamagedConfig()).isEqualTo(memory.config().isEmpty());
          assertThat(open().slips()).allMatch(slip -> slip.line() > 0);
          if (memory.entries().isEmpty()) {
            assertFails(
                () -> save(decision("mem_kafka")),
                CairnException.Code.DAMAGED,
                Path.of(KAFKA_FILE).toString());
            assertThat(file(KAFKA_FILE)).hasBinaryContent(bytes);
          }
        });
  }

  @Test
  void aDamagedCacheFileChangesNothing(@TempDir Path folder) throws IOException {
    put(KAFKA_FILE, KAFKA);
    put("memory/typed.yaml", TYPED);
    put("memory/broken.yaml", "type: [");
    Cache onDisk = cacheIn(new CacheFolder(folder, "build"));
    Memory expected = new YamlMemoryStore(file(""), onDisk).read();
    List<Path> files = List.of(folder.resolve("store"), folder.resolve("store-recent"));

    Mutations.ofBytes(
        50,
        List.of(Files.readAllBytes(files.get(0)), Files.readAllBytes(files.get(1))),
        bytes -> {
          Files.write(files.get(bytes.length % 2), bytes);

          assertThat(new YamlMemoryStore(file(""), onDisk).read()).isEqualTo(expected);
        });
  }

  private static Cache cacheIn(CacheFolder folder) {
    return new Cache() {
      @Override
      public Optional<ByteBuffer> read(String name) {
        return folder.read(name);
      }

      @Override
      public void write(String name, ByteBuffer content) {
        folder.write(name, content);
      }
    };
  }

  private static Optional<Map<String, ?>> treeOf(String text) {
    try {
      return Optional.of(YamlReader.read(text));
    } catch (MalformedText e) {
      return Optional.empty();
    }
  }

  /** Found without the scanner: a comment is the end of a line that can go, and nothing changes. */
  private static List<String> commentsOf(String text) {
    Optional<Map<String, ?>> tree = treeOf(text);
    return Pattern.compile("(?d)#.*")
        .matcher(text)
        .results()
        .limit(20)
        .filter(
            found ->
                treeOf(text.substring(0, found.start()) + text.substring(found.end())).equals(tree))
        .map(MatchResult::group)
        .toList();
  }
}
