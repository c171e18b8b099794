package example;

import dev.cairn.domain.memory.Effect;
import dev.cairn.domain.recall.ContextRequest;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.runtime.Cairn;
import java.nio.file.Path;
import java.util.List;

/** Says what a project has against a task. */
public final class Objections {
  private final ProjectMemory memory;

  public Objections(ProjectMemory memory) {
    this.memory = memory;
  }

  /** Takes a project's folder and a task. */
  public static void main(String[] args) {
    new Objections(Cairn.open(Path.of(args[0]))).against(args[1]).forEach(System.out::println);
  }

  /** One line for each thing that the task names and the project has rejected. */
  public List<String> against(String task) {
    return memory.context(ContextRequest.of(task)).entries().stream()
        .filter(entry -> entry.strong() && entry.effect() == Effect.AVOID_SUGGESTION)
        .map(entry -> entry.subject() + " was rejected: " + entry.reason())
        .toList();
  }
}
