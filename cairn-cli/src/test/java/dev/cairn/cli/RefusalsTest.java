package dev.cairn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalsTest {
  @TempDir Path folder;
  private Sandbox box;

  @BeforeEach
  void sandbox() {
    box = new Sandbox(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "memory,show,mem_nope | mem_nope",
        "memory,archive,../../x | cairn memory list",
        "memory,confirm | needs an id",
        "memory,list,--reason,x | only with edit",
        "review,accept,staged_nope | cairn review list",
        "decide,X,--supersedes,mem_nope | mem_nope",
        "signal,--type,rumour,--what,X | user-rejection",
        "signal,--type,decision,--what, | is empty",
        "signal,--type,decision | --what",
        "signal,--type,decision,--what,X,--domain,../x | ../x",
        "session-end,--summary,Done,--domain,../x | ../x",
        "decide,X,--wy,because | Did you mean --why?",
        "decide,X,--why,a,--why,b | only once",
        "decide,X,--forbid,colour:red | dependency:",
        "decide,X,--revisit,contributors >= many | contributors",
        "decide,a\uDC00 | garbled",
        "context,--budget,lots | a number",
        "context,--budget,3 | budget",
        "context,stray | with --task",
        "context,--task,add,pydantic | in quotes",
        "now,some text | with --set",
        "decide,Use,orjson,--why,it,is,faster | follows the value of --why",
        "gotcha,Hangs,--fix=use,port,0 | follows the value of --fix",
        "decide,list | cairn memory list",
        "gotcha,show | cairn memory list",
        "log,help | cairn log --help",
        "reject,Kafka | signal --type user-rejection",
        "check,--staged,--range,a..b | not both",
        "stage,confirm,senility | maturity",
        "now,--set, | is empty",
        "init,--store,cloud | repo",
        "init,--store,home | cairn move",
        "init,--domains,../x | ../x",
        "forget,../../x,--purge | ../../x",
        "contxt | Did you mean context?",
        "--frobnicate | cairn --help"
      })
  void badInputGetsOneLineAndWritesNothing(String commandLine, String expected) {
    Path project = box.project("shop", "repo").dir();
    Map<String, String> before = withoutCache();

    Sandbox.Run run = box.run(project, commandLine.split(",", -1));

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).contains(expected);
    assertThat(withoutCache()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "context",
        "plan,x",
        "boot",
        "wrap",
        "now",
        "log,Ran 3 tests",
        "decide,X",
        "find,x",
        "review",
        "memory",
        "stage",
        "doctor",
        "scan",
        "check",
        "move,--to,repo"
      })
  void outsideAnyProjectACommandNamesInitAndUsesNoOtherProject(String commandLine) {
    box.project("only", "home");

    Sandbox.Run run = box.run(box.repository("elsewhere").dir(), commandLine.split(",", -1));

    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains("cairn init");
  }

  @Test
  void aNamedFolderWithoutAProjectIsNotReplacedByTheOneAtHand() {
    Path project = box.project("shop", "repo").dir();
    String elsewhere = box.repository("elsewhere").dir().toString();

    assertThat(box.run(project, "-C", elsewhere, "status").err()).contains("cairn init");
    assertThat(box.run(project, "context", "-C", "missing").err()).contains("does not exist");
    box.environment().put("CAIRN_ROOT", elsewhere);
    assertThat(box.run(project, "context").exitCode()).isEqualTo(1);
    assertThat(box.run(project, "context", "-C", ".").exitCode()).isZero();
  }

  @Test
  void initRefusesTheHomeFolderUnlessForcedAndNeverMakesItARepoStore() {
    Path home = box.root().resolve("home");

    assertThat(box.run(home, "init").err()).contains("--force");
    assertThat(box.run(home, "init", "--force", "--store", "repo").exitCode()).isEqualTo(2);
    assertThat(box.json(home, "init", "--force").get("store").asString()).isEqualTo("home");
  }

  private Map<String, String> withoutCache() {
    Map<String, String> files = Sandbox.snapshot(box.root());
    files.keySet().removeIf(path -> path.startsWith("home/.cairn/cache/"));
    return files;
  }
}
