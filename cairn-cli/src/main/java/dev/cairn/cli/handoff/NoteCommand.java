package dev.cairn.cli.handoff;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.text.Message;
import dev.cairn.ports.ProjectMemory;
import dev.cairn.ports.result.NoteResult;

/** {@code cairn now} and {@code cairn state}. */
public final class NoteCommand implements Command {
  private static final String STDIN = "-";

  private final Note.Kind kind;
  private final Parameter set;
  private final Parameter previous;

  public NoteCommand(Syntax syntax, Note.Kind kind) {
    this.kind = kind;
    set =
        syntax.textOption(
            "--set", "TEXT|-", Message.of("Replace it with this text, or with stdin"));
    previous = syntax.flag("--previous", Message.of("Print the version before this one"));
    syntax.example("cairn " + kind.spelling());
    syntax.example("cairn " + kind.spelling() + " --set - < notes.md");
  }

  @Override
  public int run(Invocation call) {
    set.excludes(previous);
    ProjectMemory memory = call.memory();
    if (set.isSet()) {
      refuseFileName(call);
      return call.print(
          memory.writeNote(kind, set.text().equals(STDIN) ? call.input().all() : set.text()));
    }
    return call.print(
        previous.isSet() ? memory.previousNote(kind) : memory.note(kind), this::print);
  }

  private void refuseFileName(Invocation call) {
    if (!set.text().equals(STDIN) && call.namesFile(set.text())) {
      throw CairnException.refused(
          Message.of(
              "{0} is a file. To store what it holds, run `cairn {1} --set - < {0}`.",
              set.text(), kind.spelling()));
    }
  }

  /** Only the note goes to stdout, so that it can be piped back in. */
  private void print(NoteResult result, Output output) {
    result.note().ifPresent(note -> output.text(note.text()));
    if (result.note().isEmpty()) {
      output.remark(
          previous.isSet()
              ? Message.of("{0} has no earlier version.", kind.name())
              : Message.of(
                  "{0} is empty. Write it with `cairn {1} --set -`.",
                  kind.name(), kind.spelling()));
    } else if (previous.isSet()) {
      output.remark(Message.of("The earlier versions are in {0}", result.versions()));
    }
    output.warn(result.warnings());
  }
}
