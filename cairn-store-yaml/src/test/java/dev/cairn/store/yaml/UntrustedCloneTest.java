package dev.cairn.store.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.Entry;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class UntrustedCloneTest extends StoreFixture {
  @TempDir Path outside;

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void aLinkedRecordIsNeitherReadNorWritten() throws IOException {
    Path theirs = Files.writeString(outside.resolve("theirs.yaml"), KAFKA);
    link(KAFKA_FILE, theirs);

    assertThat(open().read().entries()).isEmpty();
    assertThat(skipped()).singleElement().asString().contains(KAFKA_FILE, "symbolic link");
    assertFails(() -> save(decision("mem_kafka")), CairnException.Code.DAMAGED, "symbolic link");
    assertThat(theirs).hasContent(KAFKA);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void aLinkedFolderIsNeitherReadNorWritten() throws IOException {
    Files.writeString(outside.resolve("theirs.yaml"), KAFKA);
    link("memory", outside);

    assertThat(open().read().entries()).isEmpty();
    assertThat(skipped()).singleElement().asString().contains(".cairn/memory", "symbolic link");
    assertFails(() -> save(decision("mem_rest")), CairnException.Code.DAMAGED, "symbolic link");
    assertThat(outside.toFile().list()).containsExactly("theirs.yaml");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void aLinkedStoreIsRefused() throws IOException {
    Files.createSymbolicLink(project.resolve(".cairn"), outside);

    assertFails(() -> open().read(), CairnException.Code.DAMAGED, "symbolic link");
    assertFails(() -> save(decision("mem_rest")), CairnException.Code.DAMAGED, "symbolic link");
    assertThat(outside).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {".lock", ".gitignore"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void aWriteFollowsNoLinkOfItsOwnFiles(String name) throws IOException {
    link(name, outside.resolve("made"));

    assertFails(() -> save(decision("mem_rest")), CairnException.Code.DAMAGED, name);
    assertThat(outside).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"views", "views/domains", "views/output.md", "views/domains/notes.md"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void viewsFollowNoLink(String name) throws IOException {
    save(decision("mem_rest"));
    Files.writeString(outside.resolve("output.md"), "theirs");
    Files.writeString(outside.resolve("notes.md"), "theirs");
    link(name, name.endsWith(".md") ? outside.resolve("notes.md") : outside);
    Map<Path, ByteBuffer> before = snapshot(outside);

    assertThat(open().view("output")).isEmpty();
    assertThat(open().view("domains/notes")).isEmpty();
    open().saveViews(Map.of("output", "ours", "domains/auth", "ours"));

    assertThat(snapshot(outside)).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"../../x", "a/b", "..\\x", "..", ".git", "CON", "a\u0000b", "a%2F..", "C:x", "*"})
  void anIdOrADomainNeverChoosesThePath(String name) throws IOException {
    save(decision(name));
    save(decision(name.repeat(300)));
    open().saveViews(Map.of("domains/" + name, "text"));

    assertThat(open().read().entries())
        .containsExactlyInAnyOrder(decision(name), decision(name.repeat(300)));
    assertThat(open().view("domains/" + name)).contains("text");
    assertThat(snapshot(project).keySet())
        .map(path -> project.relativize(path).toString().replace(File.separatorChar, '/'))
        .allMatch(
            path ->
                path.matches("\\.cairn/(\\.lock|\\.gitignore|(memory|views/domains)/\\w[\\w.-]+)"));
  }

  @Test
  void aFileThatHoldsAnotherIdIsNotOverwritten() throws IOException {
    put("memory/mem_rest.yaml", KAFKA);

    save(decision("mem_rest"));

    assertThat(open().read().entries()).map(Entry::id).containsOnly("mem_kafka", "mem_rest");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x: !!java.lang.StringBuilder [a] | Tags",
        "x: !include other.yaml | Tags",
        "x: !!binary aGk= | Tags",
        "x: [&a [1, 1], &b [*a, *a], [*b, *b]] | Aliases",
        "x: &a [*a] | Aliases",
        "x: {y: &a {k: 1}, z: {<<: *a}} | Aliases"
      })
  void tagsAndAliasesAreRefused(String line, String cause) throws IOException {
    put(KAFKA_FILE, KAFKA + line);

    assertThat(skipped()).singleElement().asString().contains(KAFKA_FILE + ":20", cause);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A file name cannot hold a control character")
  void aFileNameCannotMoveTheCursor() throws IOException {
    put("memory/a\u001b[2J\n.yaml", "[");

    assertThat(skipped()).singleElement().asString().doesNotContain("\u001b", "\n");
  }

  private void link(String name, Path target) throws IOException {
    Files.createDirectories(file(name).getParent());
    Files.createSymbolicLink(file(name), target);
  }
}
