package dev.cairn.cli.record;

import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.Recorder;
import dev.cairn.ports.result.SignalResult;

/** The options that every report takes, and how its outcome is printed. */
final class ReportOptions {
  private static final int SUBJECT_WIDTH = 200;

  private final Parameter domain;
  private final Parameter files;
  private final Parameter revisit;
  private final Parameter forbid;
  private final Parameter keywords;
  private final Parameter layer;

  ReportOptions(Syntax syntax) {
    domain =
        syntax.option("--domain", "NAME", Message.of("The area that it belongs to, such as auth"));
    files =
        syntax.repeatable("--file", "PATH", Message.of("A file, folder or glob that it is about"));
    revisit =
        syntax.repeatable(
            "--revisit",
            "CONDITION",
            Message.of("When to think again: prose, or such as 'contributors >= 5'"));
    forbid =
        syntax.repeatable(
            "--forbid",
            "RULE",
            Message.of("A rule: dependency:NAME, text:STRING, path:GLOB or command:WORDS"));
    keywords =
        syntax.repeatable(
            "--keyword",
            "PHRASE",
            Message.of("When it matters, in the words of a task. Give about five"));
    layer =
        syntax.option(
            "--layer",
            "project|user",
            Message.of("With user, it holds in all your projects, and is written into none"));
  }

  Recorder recorder(Invocation call) {
    return call.memory().recorder(layer.value().orElse("project"));
  }

  Report complete(Report.Builder report, Invocation call) {
    return report
        .domain(domain.text())
        .files(call.paths(files.values()))
        .revisitWhen(revisit.values())
        .forbid(forbid.values())
        .keywords(keywords.values())
        .build();
  }

  static void print(SignalResult result, Output output) {
    output.line(result.reason());
    output.line(1, Output.Style.PLAIN, DisplayText.excerpt(result.subject(), SUBJECT_WIDTH));
    output.line(1, Output.Style.QUIET, (result.level().spelling() + " " + result.id()).strip());
    output.warn(result.warnings());
  }
}
