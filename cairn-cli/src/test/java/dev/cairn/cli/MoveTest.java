package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.store.Cache;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.store.markdown.memory.MarkdownMemoryStore;
import dev.cairn.store.yaml.YamlMemoryStore;
import dev.cairn.testkit.GitFixture;
import dev.cairn.testkit.RandomRecords;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveTest {
  @TempDir Path folder;
  private Sandbox box;

  @BeforeEach
  void sandbox() {
    box = new Sandbox(folder);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void movingToTheRepoAndBackKeepsEveryRecordAndField(long seed) {
    GitFixture project = box.project("shop", "home");
    MemoryStore home =
        new MarkdownMemoryStore(box.cairnHome().resolve("projects/shop"), Cache.NONE);
    RandomRecords records = new RandomRecords(seed);
    try (MemoryStore.Writer writer = home.lock()) {
      writer.saveAll(Stream.generate(records::entry).limit(30).toList());
      Stream.generate(records::staged).limit(4).forEach(writer::save);
      Stream.generate(records::signal).limit(4).forEach(writer::save);
      Stream.generate(records::session).limit(2).forEach(writer::save);
      writer.save(records.config());
      writer.save(records.stage());
    }
    Memory before = home.read();

    box.run(project.dir(), "move", "--to", "repo").succeeded();
    assertSame(new YamlMemoryStore(project.dir().resolve(".cairn"), Cache.NONE).read(), before);
    assertThat(home.read().entries()).isEmpty();

    box.run(project.dir(), "move", "--to", "home").succeeded();
    assertSame(home.read(), before);
    assertThat(project.dir().toFile().list()).containsExactlyInAnyOrder(".git", "README.md");
  }

  @Test
  void aDamagedFileStopsTheMove() {
    GitFixture project = box.project("shop", "repo").write(".cairn/memory/broken.yaml", "id: [");

    Sandbox.Run run = box.run(project.dir(), "move", "--to", "home");

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("broken.yaml");
    assertThat(project.dir().resolve(".cairn/memory/broken.yaml")).exists();
    assertThat(box.run(project.dir(), "context").err()).doesNotContain("home store");
  }

  @Test
  void aStoreThatATeammateCommittedIsServedAndCanBeJoinedWithMine() {
    GitFixture theirs = box.repository("theirs");
    GitFixture mine = theirs.cloneTo(box.root().resolve("mine"));
    box.run(mine.dir(), "init").succeeded();
    box.run(mine.dir(), "decide", "Mine").succeeded();
    box.run(theirs.dir(), "init", "--store", "repo").succeeded();
    box.run(theirs.dir(), "decide", "Theirs").succeeded();
    Sandbox.snapshot(theirs.dir().resolve(".cairn/memory"))
        .forEach((name, text) -> mine.write(".cairn/memory/" + name, text));
    assertThat(box.run(mine.dir(), "context").err()).contains("cairn move --to repo");

    box.run(mine.dir(), "move", "--to", "repo").succeeded();

    Sandbox.Run joined = box.run(mine.dir(), "context");
    assertThat(joined.out()).contains("Mine", "Theirs");
    assertThat(joined.err()).isEmpty();
  }

  private static void assertSame(Memory actual, Memory expected) {
    assertThat(actual.damage()).isEmpty();
    assertThat(actual.entries()).containsExactlyInAnyOrderElementsOf(expected.entries());
    assertThat(actual.staged()).containsExactlyInAnyOrderElementsOf(expected.staged());
    assertThat(actual.signals()).containsExactlyInAnyOrderElementsOf(expected.signals());
    assertThat(actual.sessions()).containsExactlyInAnyOrderElementsOf(expected.sessions());
    assertThat(actual.config()).isEqualTo(expected.config());
    assertThat(actual.stage()).isEqualTo(expected.stage());
  }
}
