package dev.cairn.git.history;

import static dev.cairn.git.history.Mined.packageJson;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which files of a real repository teach, and what real manifests declare. */
class ProjectFilesMiningTest {
  @TempDir Path dir;
  private GitFixture repo;
  private Mined mined;

  @BeforeEach
  void start() {
    repo = GitFixture.init(dir);
    mined = new Mined(dir);
  }

  private void declare(String message, String... names) {
    repo.write("package.json", packageJson(names)).commit(message);
  }

  @Test
  void bumpsMovesOwnModulesAndFixturesAreNoDrops() {
    repo.write("fixtures/app/package.json", packageJson("jquery"));
    repo.write("ui/package.json", "{\"name\": \"shop-ui\"}");
    declare("Start", "moment", "zod", "shop-ui");
    repo.write("package.json", packageJson("moment", "zod", "shop-ui").replace("1", "2"))
        .commit("Bump");
    repo.write("package.json", "{ broken").commit("Break the manifest");
    repo.write("api/package.json", "{\"devDependencies\": {\"zod\": \"2\"}}");
    repo.delete("fixtures/app/package.json").delete("ui/package.json");
    declare("Split the packages", "moment");

    assertThat(mined.learned().dropped()).isEmpty();
    assertThat(mined.subjects()).isEmpty();
  }

  @Test
  void aRequirementsFileBesideALibraryListsItsTooling() {
    repo.write("pyproject.toml", "[project]\nname = \"shop\"\ndependencies = [\"idna\"]\n");
    repo.write("requirements.txt", "multipart\n").commit("Start");
    repo.write("requirements.txt", "").commit("Drop multipart");

    assertThat(mined.only().entry().domain()).isEqualTo("tooling");
  }

  @Test
  void nothingIsLearnedFromCairnsOwnFolder() {
    declare("Start");
    repo.revert(
        repo.write(".cairn/memory/a.yaml", "subject: a long enough line\n").commit("Remember"), "");

    assertThat(mined.subjects()).isEmpty();
  }
}
