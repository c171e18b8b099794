package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a manifest to a lesson, a warning and a blocker. */
class ManifestKindsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      value = {
        "Pipfile|packages = {%s = '*'}|Arrow|pendulum",
        "src/Shop.csproj|<Project><ItemGroup><PackageReference Include='%s'/></ItemGroup></Project>|Newtonsoft.Json|Jil",
        "packages.config|<packages><package id='%s'/></packages>|log4net|Serilog",
        "pubspec.yaml|dependencies: {%s: any}|shared_preferences|hive",
        "pnpm-workspace.yaml|catalog: {%s: ^2}|moment|dayjs"
      })
  void aDroppedPackageIsLearnedAndAForbiddenOneBlocks(
      String path, String manifest, String old, String successor, @TempDir Path folder) {
    Sandbox box = new Sandbox(folder);
    GitFixture project = box.repository("shop");
    project.write(path, manifest.formatted(old)).commit("Start the shop");
    project
        .write(path, manifest.formatted(successor))
        .commit("Replace " + old + " with " + successor + " because it is too slow");
    box.run(project.dir(), "init", "--store", "home").succeeded();
    project.write(path, manifest.formatted(old));

    assertThat(box.run(project.dir(), "check").succeeded().out())
        .contains(path + ":1", "warning", "too slow");

    String id =
        box.json(
                project.dir(),
                "decide",
                "Stay light",
                "--why",
                "speed",
                "--forbid",
                "dependency:" + old)
            .path("id")
            .asString();
    box.json(project.dir(), "memory", "confirm", id);
    Sandbox.Run blocked = box.run(project.dir(), "check");
    assertThat(blocked.exitCode()).isOne();
    assertThat(blocked.out()).contains("blocker");
  }
}
