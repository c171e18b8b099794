package dev.cairn.domain.trail.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.text.Json;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.trail.Step;
import dev.cairn.domain.trail.Todo;
import dev.cairn.domain.trail.Todo.State;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrailWriterTest {
  private final Trail trail = Trail.begin("one", Instant.EPOCH);
  private final TrailWriter writer =
      new TrailWriter(trail, path -> path.replace("/shop/", ""), Instant.EPOCH);

  @Test
  void keepsTheFirstRequestTheOneThatLedToWorkAndTheLatest() {
    ask("hi", "Can you reach the tracker?", "What is in ticket 7?", "Fix the rounding", "yes");
    writer.edited(List.of("total.js"));
    ask("Use cents", "Rename the field", "Add a unit test", "好的，提交一下");

    assertThat(trail.conversation().goal()).isEqualTo("Can you reach the tracker?");
    assertThat(trail.conversation().laterRequests())
        .containsExactly("Fix the rounding", "Rename the field", "Add a unit test");
    assertThat(trail.conversation().goAhead()).isEqualTo("好的，提交一下");
  }

  @Test
  void aPromptCountsOnceWhicheverWayItComesFirst() {
    writer.prompted("Fix the rounding");
    writer.take(new Step.Request("Fix the rounding"));
    writer.take(new Step.Request("Use cents"));
    writer.prompted("Use cents");

    assertThat(writer.observations(folder -> true)).hasSize(2);
  }

  @Test
  void aSummaryIsTheGoalOnlyOfASessionThatHasNone() {
    writer.take(new Step.Summary(":\n**Rounding** totals"));
    writer.take(new Step.Summary("Something else"));

    assertThat(trail.conversation().goal()).isEqualTo("Rounding totals");
  }

  @Test
  void replaysToDosThatAreNumberedAfterwardsAndFromOneAgain() {
    change("", "Old", State.UNCHANGED);
    change("1", "", State.CLOSED);
    for (String text : List.of("First", "Second")) {
      change("", text, State.UNCHANGED);
      change(text.equals("First") ? "1" : "2", text, State.UNCHANGED);
    }
    change("1", "", State.CLOSED);
    change("2", "", State.STARTED);
    change("9", "", State.STARTED);
    change("2", "", State.CLOSED);
    writer.take(new Step.Result("call", true, "Task not found"));

    assertThat(trail.todos().open()).containsExactly(new Todo("2", "Second", State.STARTED));
  }

  @Test
  void keepsOnlyTheProjectsFilesFromWhereverTheSessionStands() {
    writer.take(new Step.Setting("", "/shop/web"));
    writer.take(new Step.Edit("", List.of("a.js", "/shop/b.js", "/tmp/c.js", "/shop/.cairn/d")));

    assertThat(trail.tools().files()).containsExactly("b.js", "web/a.js");
  }

  @Test
  void aFailureStaysUntilThatWorkSucceeds() {
    run("grep -r cents src", true);
    assertThat(trail.tools().failure()).isEmpty();

    run("cd web && npm run lint", true);
    writer.edited(List.of("total.js"));
    run("npm run format", false);
    assertThat(trail.tools().failure()).isPresent();

    run("npm run lint -- --quiet", false);
    assertThat(trail.tools().failure()).isEmpty();
  }

  @Test
  void staysSmallHoweverLongTheSessionIs() {
    String text = " word".repeat(1000);
    for (int i = 0; i < 300; i++) {
      writer.prompted("Request " + i + text);
      writer.answered(text);
      writer.take(new Step.Command("call " + i, "make" + text));
      writer.take(new Step.Edit("edit " + i, List.of("src/file" + i)));
      change("", i + text, State.WAITING);
    }
    writer.edited(IntStream.range(0, 1000).mapToObj(i -> "src/other" + i).toList());

    assertThat(Json.write(trail.json(), Language.ENGLISH)).hasSizeLessThan(25_000);
  }

  private void ask(String... prompts) {
    List.of(prompts).forEach(writer::prompted);
  }

  private void change(String id, String text, State state) {
    writer.take(new Step.TodoChange("call", new Todo(id, text, state)));
  }

  private void run(String command, boolean failed) {
    writer.take(new Step.Command("call", command));
    writer.take(new Step.Result("call", failed, "Error: it broke"));
  }
}
