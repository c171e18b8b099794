package dev.cairn.cli.learn;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.learning.LearningPlan;
import dev.cairn.domain.learning.Material;
import dev.cairn.domain.learning.Reading;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.hosts.host.Machine;
import dev.cairn.hosts.model.ModelProgram;
import dev.cairn.ports.ProjectMemory;

/** {@code cairn learn}. */
public final class LearnCommand implements Command {
  private final Parameter from;
  private final Parameter past;
  private final Parameter budget;
  private final Parameter submit;
  private final Parameter with;
  private final Parameter command;
  private final Parameter limit;
  private final Parameter timeout;

  public LearnCommand(Syntax syntax) {
    from =
        syntax.option(
            "--from",
            String.join("|", Spelled.spellings(Material.values())),
            Message.of("What to read (default: repository). entries: those without keywords"));
    past =
        syntax.flag(
            "--past",
            Message.of("First take in this project's earlier transcripts and the agents' notes"));
    budget =
        syntax.option("--budget", "N", Message.of("Tokens of passages at a time (default: 4000)"));
    submit =
        syntax.option(
            "--submit", "FILE|-", Message.of("Take in a model's answer, from a file or stdin"));
    with =
        syntax.option(
            "--with",
            "HOST",
            Message.of("Let an agent read: claude, codex, gemini, copilot, cursor or opencode"));
    command =
        syntax.option(
            "--command",
            "CMD",
            Message.of("Let a command read: it gets a prompt on stdin, and prints the answer"));
    limit =
        syntax.option(
            "--limit", "N", Message.of("Tokens of passages that it reads in all (default: 30000)"));
    timeout =
        syntax.option(
            "--timeout",
            "SECONDS",
            Message.of("How long it may take over one answer (default: 300)"));
    syntax.example("cairn learn --with claude");
    syntax.example("cairn learn --from entries --command 'ollama run qwen3'");
    syntax.example("cairn learn --past --with claude");
    syntax.example("cairn learn --json");
    syntax.example("cairn learn --submit answer.json");
  }

  @Override
  public int run(Invocation call) {
    Material material =
        from.choice(Material.values())
            .orElse(past.isSet() ? Material.SESSIONS : Material.REPOSITORY);
    int tokens = budget.number(Reading.DEFAULT_BUDGET);
    with.excludes(command);
    submit.excludes(with);
    submit.excludes(command);
    submit.excludes(past);
    ProjectMemory memory = call.memory();
    if (past.isSet()) {
      PastRun.takeIn(memory, call.output());
    }
    if (with.isSet() || command.isSet()) {
      return new ModelRun(call, program(call), timeout.number(ModelRun.DEFAULT_SECONDS))
          .learn(
              memory, new LearningPlan(material, tokens, limit.number(LearningPlan.DEFAULT_LIMIT)));
    }
    if (limit.isSet() || timeout.isSet()) {
      throw CairnException.refused(
          Message.of("--limit and --timeout go with --with or --command."));
    }
    if (submit.isSet()) {
      return call.print(memory.learn(AnswerText.read(answer(call))), LearnText::print);
    }
    String again =
        material != Material.REPOSITORY
            ? "cairn learn --from " + material.spelling()
            : "cairn learn";
    return call.print(
        memory.toLearn(material, tokens),
        (reading, output) -> LearnText.print(reading, again, output));
  }

  private ModelProgram program(Invocation call) {
    Machine machine = Machine.current(call.terminal().environment());
    return with.isSet()
        ? ModelProgram.ofHost(with.text(), machine)
        : ModelProgram.ofCommand(command.text(), machine, call.base());
  }

  private String answer(Invocation call) {
    if (submit.text().equals("-")) {
      return call.input().all();
    }
    if (!call.namesFile(submit.text())) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" is no file. Give the answer's file, or - for stdin.",
              DisplayText.excerpt(submit.text(), 80)));
    }
    return call.input().all(call.base().resolve(submit.text()));
  }
}
