package dev.cairn.mcp.tools;

import static dev.cairn.mcp.tools.ToolParameter.choice;
import static dev.cairn.mcp.tools.ToolParameter.object;
import static dev.cairn.mcp.tools.ToolParameter.text;
import static dev.cairn.mcp.tools.ToolParameter.texts;

import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.text.Spelled;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.Recorder;
import dev.cairn.ports.result.SignalResult;
import java.util.List;

/** {@code cairn_signal}: a report for the Trust Router. */
final class SignalTool {

  private enum Kind implements Spelled {
    GOTCHA
  }

  private SignalTool() {}

  static Tool signal() {
    return new Tool(
        "cairn_signal",
        Tool.Access.ADDS,
        "Record a rejection, decision, constraint or accepted debt as soon as it is stated, with its"
            + " reason. Not for routine edits or what Cairn told you. user-constraint is project-wide"
            + " and waits for a person's review.",
        List.of(
            choice("type", SignalType.values()).mandatory(),
            text("domain").about("Area, such as auth or api-layer"),
            details().mandatory(),
            object("evidence", List.of(text("user_said"), texts("files"), text("commit")))),
        SignalTool::send);
  }

  private static SignalResult send(ProjectMemory memory, ToolArguments given) {
    String old = given.object("details").text("supersedes").strip();
    String layer = given.object("details").text("layer").strip();
    Recorder recorder = layer.isEmpty() ? memory : memory.recorder(layer);
    return old.isEmpty()
        ? recorder.signal(report(given))
        : recorder.signalInPlaceOf(old, report(given));
  }

  private static ToolParameter details() {
    return object(
        "details",
        List.of(
            text("what")
                .mandatory()
                .about("The subject in a few words; for a rejection, the thing rejected"),
            text("reason"),
            texts("rejected_alternatives"),
            text("supersedes").about("On a change of mind, the old entry's id"),
            texts("keywords")
                .about(
                    "About five short phrases for when this matters, in the words of a task that would run into it. Searched, never shown"),
            texts("revisit_when")
                .about(
                    "Prose, or evaluated: date >= 2027-03-01, contributors >= 5, files(GLOB) > 200,"
                        + " dependency(NAME), exists(PATH), stage == maturity"),
            texts("forbid").about("Rules: dependency:NAME, text:STRING, path:GLOB, command:WORDS"),
            choice("kind", Kind.values())
                .about("With historical-reference: what is a symptom, reason its cause"),
            text("layer").about("user: their own rule, for all projects"),
            text("fix").about("A gotcha's remedy")));
  }

  private static Report report(ToolArguments given) {
    ToolArguments details = given.object("details");
    ToolArguments evidence = given.object("evidence");
    boolean gotcha =
        !details.text("kind").isEmpty() && details.choice("kind", Kind.values()) == Kind.GOTCHA;
    SignalType type = given.choice("type", SignalType.values());
    Report.Builder report =
        gotcha ? Report.ofGotcha(details.text("what")) : Report.of(type, details.text("what"));
    return report
        .domain(given.text("domain"))
        .reason(details.text("reason"))
        .rejected(details.texts("rejected_alternatives"))
        .keywords(details.texts("keywords"))
        .revisitWhen(details.texts("revisit_when"))
        .forbid(details.texts("forbid"))
        .fix(details.text("fix"))
        .userSaid(evidence.text("user_said"))
        .files(evidence.texts("files"))
        .commit(evidence.text("commit"))
        .build();
  }
}
