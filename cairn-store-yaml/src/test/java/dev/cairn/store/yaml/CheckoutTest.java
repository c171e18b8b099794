package dev.cairn.store.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.MemoryStore;
import dev.cairn.domain.trust.TrustPolicy;
import dev.cairn.testkit.GitFixture;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class CheckoutTest extends StoreFixture {
  private static final Map<String, String> VIEWS = Map.of("output", "text\n");

  @Test
  void readingAMissingStoreCreatesNothing() {
    assertThat(open().read().entries()).isEmpty();
    open().saveViews(VIEWS);

    assertThat(project).isEmptyDirectory();
  }

  @Test
  void gitListsOnlyRecordsAndTheRulesThatHideTheRest() throws IOException {
    GitFixture repo = GitFixture.init(project);
    configure(false);
    save(decision("mem_rest"));
    open().saveViews(VIEWS);
    put("memory/.cairn-1f.tmp", "");

    assertThat(repo.dirtyPaths())
        .containsOnly(".cairn/.gitignore", ".cairn/config.yaml", ".cairn/memory/mem_rest.yaml");
  }

  @Test
  void theSwitchThatCommitsViewsKeepsPeoplesOwnRules() throws IOException {
    GitFixture repo = GitFixture.init(project);
    put(".gitignore", "drafts/\r\n");
    configure(false);
    open().saveViews(VIEWS);

    configure(true);

    assertThat(repo.dirtyPaths()).contains(".cairn/views/output.md", ".cairn/.gitattributes");
    assertThat(Files.readString(file(".gitignore"))).startsWith("drafts/\r\n");
  }

  @Test
  void aReadOnlyCheckoutIsReadAndRefusesWritesClearly() throws IOException {
    configure(false);
    put(KAFKA_FILE, KAFKA);
    List<File> folders = List.of(file("").toFile(), file("memory").toFile());
    folders.forEach(folder -> folder.setWritable(false));
    try {
      assumeFalse(Files.isWritable(file("memory")), "permissions do not bind this user");
      open().saveViews(VIEWS);

      assertFails(
          () -> save(archived(onlyEntry())), CairnException.Code.STORAGE, "permission denied");
      assertThat(file(KAFKA_FILE)).hasContent(KAFKA);
    } finally {
      folders.forEach(folder -> folder.setWritable(true));
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "The system reports another cause")
  void aFileInAFoldersPlaceIsNamedAndKept() throws IOException {
    put("memory", "notes");

    assertThat(skipped()).singleElement().asString().contains("where a folder belongs");
    assertFails(() -> save(decision("mem_rest")), CairnException.Code.STORAGE, "memory");
    assertThat(file("memory")).hasContent("notes");
  }

  private void configure(boolean commitViews) {
    try (MemoryStore.Writer writer = open().lock()) {
      writer.save(
          new Config(
              "shop",
              "",
              List.of(),
              TrustPolicy.DEFAULT,
              Optional.empty(),
              commitViews,
              Set.of(),
              Map.of()));
    }
  }
}
