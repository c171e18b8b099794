package dev.cairn.cli.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.cli.Sandbox;
import dev.cairn.testkit.GitFixture;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What scans do to a store, through the command line. */
class ScanTest {
  private Sandbox sandbox;
  private GitFixture repo;

  @BeforeEach
  void start(@TempDir Path folder) {
    sandbox = new Sandbox(folder);
    repo = sandbox.repository("shop");
    declare("Add the libraries", "moment", "lodash");
  }

  @Test
  void thePastGivesFiftyEntriesAndNewsIsWrittenBesides() {
    IntStream.rangeClosed(1, 52).forEach(n -> tryAndRevert("variant" + n));
    init();
    assertThat(subjects("active")).hasSize(50).doesNotContain("Try variant1");
    assertThat(context("add variant1")).contains("Try variant1\"");
    assertThat(scan(repo).get("written")).isEmpty();

    tryAndRevert("polling");

    assertThat(scan(repo).get("written")).hasSize(1);
    assertThat(subjects("active")).hasSize(51).contains("Try polling");
  }

  @Test
  void clonesChangeNothingUntilThereIsNewsAndThenWriteTheSameBytes() {
    declare("Drop moment", "lodash");
    init();
    GitFixture quiet = repo.cloneTo(sandbox.root().resolve("quiet"));
    scan(quiet);
    assertThat(quiet.dirtyPaths()).isEmpty();

    tryAndRevert("polling");
    GitFixture other = repo.cloneTo(sandbox.root().resolve("other"));
    sandbox.run(repo.dir(), "boot").succeeded();
    assertThat(context("use polling")).contains("Try polling");
    assertThat(repo.dirtyPaths()).isEmpty();

    scan(repo);
    scan(other);
    assertThat(repo.dirtyPaths()).hasSize(1);
    assertThat(Sandbox.snapshot(other.dir().resolve(".cairn/memory")))
        .isEqualTo(Sandbox.snapshot(repo.dir().resolve(".cairn/memory")));
  }

  @Test
  void aDependencyThatComesBackRetiresItsLessonButItsRangeIsStillFound() {
    declare("Drop moment", "lodash");
    init();
    declare("Bring moment back", "moment", "lodash");

    assertThat(scan(repo).get("retired").toString()).contains("moment came back");
    assertThat(subjects("archived")).containsExactly("moment");
    assertThat(sandbox.json(repo.dir(), "check", "--range", "HEAD~1..HEAD").get("findings"))
        .hasSize(1);
  }

  @Test
  void aConfirmedLessonThatIsOverturnedWaitsForAPerson() {
    declare("Drop moment", "lodash");
    init();
    sandbox.run(repo.dir(), "memory", "confirm", firstId()).succeeded();
    declare("Bring moment back", "moment", "lodash");

    assertThat(scan(repo).get("staged")).hasSize(1);
    assertThat(subjects("active")).containsExactly("moment");
  }

  @Test
  void anArchivedLessonDoesNotReturnInOtherWords() {
    declare("Replace moment with dayjs", "dayjs", "lodash");
    init();
    sandbox.run(repo.dir(), "memory", "archive", firstId()).succeeded();
    declare("Replace dayjs with luxon", "luxon", "lodash");
    scan(repo);

    repo.write("package.json", manifest("moment", "luxon", "lodash"));

    assertThat(subjects("active")).containsExactly("dayjs → luxon");
    assertThat(sandbox.json(repo.dir(), "check").get("findings")).isEmpty();
  }

  @Test
  void aPackageThatLeftInPassingIsServedToATaskThatNamesIt() {
    declare("Add a bundler", "moment", "lodash", "webpack");
    repo.write("package.json", manifest("moment")).commit("Rework the build");
    IntStream.rangeClosed(1, 5).forEach(n -> tryAndRevert("webpack option " + n));
    init();

    assertThat(context("bundle with webpack")).contains("Removal of lodash, webpack");
  }

  @Test
  void aLessonWithoutAReasonIsToldOnlyToATaskAboutItAndStillChecked() {
    repo.write("package.json", manifest("lodash")).commit("Drop moment");
    init();

    assertThat(subjects("active")).isEmpty();
    assertThat(sandbox.run(repo.dir(), "boot").succeeded().out()).doesNotContain("moment");
    assertThat(context("add a cart")).doesNotContain("moment");
    assertThat(context("format dates with moment")).contains("Drop moment");
    repo.write("package.json", manifest("moment", "lodash"));
    assertThat(sandbox.json(repo.dir(), "check").get("findings")).hasSize(1);
  }

  private void init() {
    sandbox.run(repo.dir(), "init", "--store", "repo", "--yes").succeeded();
    repo.commit("Share the memory");
  }

  private JsonNode scan(GitFixture clone) {
    return sandbox.json(clone.dir(), "scan");
  }

  private String context(String task) {
    return sandbox.json(repo.dir(), "context", "--task", task).toString();
  }

  private String firstId() {
    return sandbox.json(repo.dir(), "memory", "list").at("/entries/0/id").asString();
  }

  private List<String> subjects(String status) {
    return sandbox
        .json(repo.dir(), "memory", "list")
        .get("entries")
        .valueStream()
        .filter(entry -> entry.get("status").asString().equals(status))
        .map(entry -> entry.get("subject").asString())
        .toList();
  }

  private void tryAndRevert(String idea) {
    String file = "src/" + idea + ".js";
    repo.write(file, "enable(\"" + idea + "\");\n").commit("Try " + idea);
    repo.delete(file).commit("Revert \"Try " + idea + "\"\n\nIt was too slow.");
  }

  private void declare(String message, String... names) {
    repo.write("package.json", manifest(names)).commit(message + "\n\nIt is too large.");
  }

  private static String manifest(String... names) {
    return Stream.of(names)
        .map(name -> "\"" + name + "\": \"1\"")
        .collect(Collectors.joining(",\n", "{\"dependencies\": {\n", "}}"));
  }
}
