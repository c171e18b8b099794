package dev.cairn.cli.ask;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.cli.shell.Version;
import dev.cairn.domain.check.ChangeScope;
import dev.cairn.domain.check.CheckReport;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;

/** {@code cairn check}. */
public final class CheckCommand implements Command {
  private enum Format implements Spelled {
    TEXT,
    SARIF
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
    format = syntax.option("--format", "text|sarif", Message.of("How to print the findings"));
    syntax.example("cairn check --staged");
    syntax.example("cairn check --range origin/main..HEAD --strict --format sarif");
  }

  @Override
  public int run(Invocation call) {
    boolean sarif = format.choice(Format.values()).orElse(Format.TEXT) == Format.SARIF;
    ChangeScope scope = scope();
    CheckReport report = call.memory().check(scope);
    Output output = call.output();
    if (sarif) {
      output.json(report.sarif(Version.current()));
    } else {
      call.print(report, (found, out) -> found.text().forEach(line -> out.text(out.say(line))));
    }
    if (strict.isSet() && report.damaged()) {
      output.fail(
          Message.of(
              "A strict check fails while the store has a damaged file. See `cairn doctor`."));
    }
    return report.fails(strict.isSet()) ? FAILED : DONE;
  }

  private ChangeScope scope() {
    staged.excludes(range);
    if (range.isSet()) {
      return ChangeScope.range(range.text());
    }
    return staged.isSet() ? new ChangeScope.Index() : new ChangeScope.WorkingTree();
  }
}
