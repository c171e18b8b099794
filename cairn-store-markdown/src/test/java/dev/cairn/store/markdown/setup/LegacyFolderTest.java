package dev.cairn.store.markdown.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Language;
import dev.cairn.store.markdown.text.Saving;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LegacyFolderTest {
  @TempDir Path project;
  @TempDir Path folder;

  @Test
  void filesReplaceTemplatesWithoutTheirSecretsAndTheSourceStays() throws IOException {
    byte[] decisions = Saving.GBK.bytes("| 2026-03-11 | 不用去重 | 少一个依赖 | 分布式锁 |\n");
    Files.write(source("DECISIONS.md"), decisions);
    Files.writeString(source("STATE.md"), "password hunter2\n");
    Templates.create(folder, StoreKind.HOME, Language.ENGLISH);

    LegacyFolder.Result result = copy();

    assertThat(result.copied()).containsExactly("STATE.md", "DECISIONS.md");
    assertThat(result.warnings()).singleElement().asString().contains("STATE.md holds a secret");

    assertThat(folder.resolve("DECISIONS.md")).hasBinaryContent(decisions);
    assertThat(folder.resolve("STATE.md")).hasContent("password ***");
    assertThat(source("STATE.md")).hasContent("password hunter2");
    assertThat(copy()).isEqualTo(new LegacyFolder.Result(List.of(), List.of()));
  }

  @Test
  void contentIsNeverOverwritten() throws IOException {
    Files.writeString(source("NOW.md"), "old");
    Files.writeString(folder.resolve("NOW.md"), "new");

    assertThat(copy().warnings()).singleElement().asString().contains("NOW.md was not copied");
    assertThat(folder.resolve("NOW.md")).hasContent("new");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void aLinkIsNotFollowed() throws IOException {
    Files.createSymbolicLink(
        source("NOW.md"), Files.writeString(project.resolve("private"), "private"));

    assertThat(copy().warnings()).singleElement().asString().contains("symbolic link");
    assertThat(folder.resolve("NOW.md")).doesNotExist();
  }

  private Path source(String name) throws IOException {
    return Files.createDirectories(project.resolve("_ai")).resolve(name);
  }

  private LegacyFolder.Result copy() {
    return LegacyFolder.copyIn(project, folder, text -> text.replace("hunter2", "***"));
  }
}
