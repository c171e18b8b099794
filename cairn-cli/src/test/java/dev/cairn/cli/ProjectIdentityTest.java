package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectIdentityTest {
  private Sandbox box;

  @BeforeEach
  void start(@TempDir Path folder) {
    box = new Sandbox(folder);
  }

  @Test
  void outsideAProjectNoOtherIsUsed() throws IOException {
    project("only");
    Path outside = folder("outside");

    for (String command :
        List.of(
            "boot",
            "wrap",
            "now",
            "state --set x",
            "log 1",
            "decide x",
            "gotcha x",
            "find x",
            "context",
            "doctor",
            "move --to repo")) {
      Sandbox.Run run = box.run(outside, command.split(" ", -1));
      assertThat(run.exitCode()).as(command).isEqualTo(1);
      assertThat(run.err()).as(command).contains("cairn init");
    }
  }

  @Test
  void forgetDeletesNothingOutsideTheProjectsFolder() throws IOException {
    Path project = project("app");
    Files.writeString(folder("home/x").resolve("precious"), "keep");
    Map<String, String> before = Sandbox.snapshot(box.root());

    assertThat(box.run(project, "forget", "../../x", "--purge").exitCode()).isEqualTo(2);

    assertThat(Sandbox.snapshot(box.root())).isEqualTo(before);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void namesakesNestedProjectsAndLinksEachFindTheirOwn() throws IOException {
    List<String> names = List.of("项目甲", "项目乙", "a/app", "b/app", "a/app/inner");
    for (String name : names) {
      project(name);
    }
    Path link = Files.createSymbolicLink(box.root().resolve("link"), folder("b/app/src"));

    for (String name : names) {
      assertThat(say(folder(name + "/src"), "now")).isEqualTo(name + "\n");
    }
    assertThat(say(link, "now")).isEqualTo("b/app\n");
  }

  @Test
  void aRenamedFolderIsToldHowToGetItsProjectBack() throws IOException {
    Path renamed = Files.move(project("app"), box.root().resolve("shop"));
    assertThat(box.run(renamed, "boot").err()).contains("`cairn init --name app`");

    say(renamed, "init", "--name", "app");

    assertThat(say(renamed, "now")).isEqualTo("app\n");
  }

  @Test
  void aRenamedFolderThatBecameANewProjectIsToldToForgetThatOne() throws IOException {
    Path renamed = Files.move(project("app"), box.root().resolve("shop"));
    say(renamed, "init");

    Sandbox.Run refused = box.run(renamed, "init", "--name", "app");
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("`cairn forget shop`");
    say(renamed, "forget", "shop");
    say(renamed, "init", "--name", "app");

    assertThat(say(renamed, "now")).isEqualTo("app\n");
  }

  @Test
  void aNameIsTheSameEverywhereAndSurvivesBeingForgotten() throws IOException {
    Path project = project("app");
    say(project, "init", "--name", "Web Shop");
    assertThat(say(project, "status", "--all")).contains("Web Shop");

    say(project, "forget", "app");
    say(project, "init", "--name", "app");

    assertThat(say(project, "status", "--all")).contains("Web Shop");
    assertThat(say(project, "boot")).startsWith("Cairn boot: Web Shop (app)\n");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void anotherToolsIndexMayNameTheFolderThroughALink() throws IOException {
    Path project = folder("real/pay");
    Files.createSymbolicLink(box.root().resolve("link"), box.root().resolve("real"));
    Files.writeString(folder("home/.cairn/projects/pay-gw").resolve("NOW.md"), "as it was");
    Files.writeString(index(), "{\"" + box.root() + "/link/pay/\": \"pay-gw\"}");
    assertThat(say(project, "now")).isEqualTo("as it was\n");

    say(project, "init");

    assertThat(say(project, "now")).isEqualTo("as it was\n");
    assertThat(say(project, "status", "--all").lines()).hasSize(1);
  }

  @Test
  void aMarkerIsHonouredReportedAndRemovedButAnotherFileOfThatNameIsLeft() throws IOException {
    Path moved = Files.move(project("app"), box.root().resolve("moved"));
    Path marker = Files.writeString(moved.resolve(".cairn"), "app\r\n");
    Path foreign = Files.writeString(folder("other").resolve(".cairn"), "something else");
    assertThat(say(moved, "doctor")).contains("marker file");

    say(moved, "init");
    say(folder("other"), "init");

    assertThat(marker).doesNotExist();
    assertThat(say(moved, "now")).isEqualTo("app\n");
    assertThat(foreign).hasContent("something else");
  }

  @ParameterizedTest
  @ValueSource(strings = {"home", "repo"})
  void anAiFolderIsCopiedInOnce(String store) throws IOException {
    Path project = folder("app");
    Files.writeString(
        folder("app/_ai").resolve("DECISIONS.md"), "| 2026-03-11 | 不用 Redis | 少依赖 | SETNX |\n");
    Files.writeString(folder("app/_ai").resolve("NOW.md"), "在改退款 token=9f8e7d6c5b4a3f2e1d0c\n");
    Map<String, String> source = Sandbox.snapshot(project.resolve("_ai"));

    assertThat(say(project, "init", "--store", store)).contains("NOW.md holds a secret");
    assertThat(say(project, "boot")).contains("- Redis | 少依赖", "在改退款").doesNotContain("9f8e7d6c");
    say(project, "now", "--set", "newer");

    assertThat(say(project, "init")).doesNotContain("_ai");
    assertThat(Sandbox.snapshot(project.resolve("_ai"))).isEqualTo(source);
  }

  @Test
  void aRepoStoreWorksWithABrokenIndexAndSaysWhyItsHandoffIsMissing() throws IOException {
    Path project = box.project("app", "repo").dir();
    say(project, "now", "--set", "written");
    Files.writeString(index(), "{");

    assertThat(say(project, "boot")).containsOnlyOnce("index.json:1");
    assertThat(say(project, "doctor")).containsOnlyOnce("index.json:1");
    assertThat(box.run(project, "now").err()).contains("index.json:1");
    assertThat(box.run(project, "log", "ran 3 tests").exitCode()).isEqualTo(1);
    assertThat(index()).hasContent("{");
  }

  /** A home project whose NOW is its name. */
  private Path project(String name) throws IOException {
    say(folder(name), "init", "--no-scan");
    say(folder(name), "now", "--set", name);
    return folder(name);
  }

  private Path folder(String name) throws IOException {
    return Files.createDirectories(box.root().resolve(name));
  }

  private Path index() {
    return box.cairnHome().resolve("index.json");
  }

  private String say(Path folder, String... arguments) {
    return box.run(folder, arguments).succeeded().out();
  }
}
