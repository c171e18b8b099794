package dev.cairn.mcp.tools;

import static dev.cairn.mcp.tools.ToolParameter.choice;
import static dev.cairn.mcp.tools.ToolParameter.text;
import static dev.cairn.mcp.tools.ToolParameter.texts;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.signal.Report;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.SessionSummary;
import java.util.List;

/** The tools that leave something for the next session. */
final class HandoffTools {

  private enum Kind implements Spelled {
    LOG,
    GOTCHA,
    NOW,
    STATE
  }

  private HandoffTools() {}

  static Tool sessionEnd() {
    return new Tool(
        "cairn_session_end",
        Tool.Access.ADDS,
        "Call when work ends. Logs the summary; the next cairn_boot shows what is unresolved.",
        List.of(
            text("summary").mandatory(),
            texts("changed_domains"),
            texts("decisions_made"),
            texts("unresolved")),
        (memory, given) ->
            memory.endSession(
                new SessionSummary(
                    given.text("summary"),
                    given.texts("changed_domains"),
                    given.texts("decisions_made"),
                    given.texts("unresolved"))));
  }

  static Tool note() {
    return new Tool(
        "cairn_note",
        Tool.Access.REPLACES,
        "Write the handoff. log: add one line of work done, with evidence (a file, command or"
            + " number). gotcha: add a trap; text is its symptom. now: replace where work stands and"
            + " the next step, within 60 lines. state: replace the notes on environment and commands.",
        List.of(
            choice("kind", Kind.values()).mandatory(),
            text("text").mandatory(),
            text("cause").about("For a gotcha"),
            text("fix").about("For a gotcha"),
            texts("keywords").about("For a gotcha: about five phrases for when it matters")),
        HandoffTools::note);
  }

  private static JsonForm note(ProjectMemory memory, ToolArguments given) {
    Kind kind = given.choice("kind", Kind.values());
    String text = given.text("text");
    String cause = given.text("cause");
    String fix = given.text("fix");
    if (kind != Kind.GOTCHA && !(cause.isBlank() && fix.isBlank())) {
      throw CairnException.refused(
          Message.of("Only a gotcha has a cause and a fix. Put them in text."));
    }
    return switch (kind) {
      case LOG -> memory.log(text);
      case GOTCHA ->
          memory.record(
              Report.ofGotcha(text)
                  .reason(cause)
                  .fix(fix)
                  .keywords(given.texts("keywords"))
                  .build());
      case NOW -> memory.writeNote(Note.Kind.NOW, text);
      case STATE -> memory.writeNote(Note.Kind.STATE, text);
    };
  }
}
