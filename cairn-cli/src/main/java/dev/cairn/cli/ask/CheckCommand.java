package dev.cairn.cli.ask;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.cli.shell.Version;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import java.util.List;

/** {@code cairn check}. */
public final class CheckCommand implements Command {
  private enum Format implements Spelled {
    TEXT,
    SARIF,
    MARKDOWN,
    GITHUB
  }

  private final Parameter staged;
  private final Parameter range;
  private final Parameter strict;
  private final Parameter format;

  public CheckCommand(Syntax syntax) {
    staged = syntax.flag("--staged", Message.of("Check the index instead of the working tree"));
    range =
        syntax.option(
            "--range", "A..B", Message.of("Check what B has changed since it parted from A"));
    strict = syntax.flag("--strict", Message.of("Fail on warnings too"));
    format =
        syntax.option(
            "--format",
            "FORMAT",
            Message.of("text, sarif, markdown for a comment, or github for annotations"));
    syntax.example("cairn check --staged");
    syntax.example("cairn check --range origin/main..HEAD --strict --format sarif");
  }

  @Override
  public int run(Invocation call) {
    Format chosen = format.choice(Format.values()).orElse(Format.TEXT);
    ChangeScope scope = scope();
    Output output = call.output();
    CheckReport report;
    try {
      report = call.memory().check(scope);
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      if (strict.isSet() || !isCommitHook(call)) {
        throw e;
      }
      Object cause = e instanceof CairnException known ? known.explanation() : e.toString();
      output.warn(List.of(Message.of("This commit was not checked. {0}", cause)));
      return DONE;
    }
    switch (chosen) {
      case TEXT ->
          call.print(report, (found, out) -> found.text().forEach(line -> out.text(out.say(line))));
      case SARIF -> output.json(report.sarif(Version.current()));
      case MARKDOWN -> output.text(report.markdown(output.language()));
      case GITHUB -> report.annotations(output.language()).forEach(output::text);
    }
    if (strict.isSet() && report.damaged()) {
      output.fail(
          Message.of(
              "A strict check fails while a file of the store, a layer or the history cannot be read. See `cairn doctor`."));
    }
    return report.fails(strict.isSet()) ? FAILED : DONE;
  }

  /** Git names the index to every hook of a commit, whoever installed that hook. */
  private boolean isCommitHook(Invocation call) {
    return !range.isSet() && call.terminal().variable("GIT_INDEX_FILE").isPresent();
  }

  private ChangeScope scope() {
    staged.excludes(range);
    if (range.isSet()) {
      return ChangeScope.range(range.text());
    }
    return staged.isSet() ? new ChangeScope.Index() : new ChangeScope.WorkingTree();
  }
}
