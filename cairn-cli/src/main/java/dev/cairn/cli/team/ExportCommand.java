package dev.cairn.cli.team;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.export.Export;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.files.FileFaults;
import dev.cairn.hosts.edit.ConfigFile;
import java.io.IOException;
import java.nio.file.Path;

/** {@code cairn export}. */
public final class ExportCommand implements Command {
  private static final String RECORDS = "docs/memory";

  private final Parameter format;
  private final Parameter out;

  public ExportCommand(Syntax syntax) {
    format =
        syntax.requiredOption(
            "--to", "FORMAT", Message.of("agents-md, adr for one record to an entry, or json"));
    out =
        syntax.option(
            "--out",
            "PATH",
            Message.of("In place of AGENTS.md, docs/memory or cairn-memory.json; - prints it"));
    syntax.example("cairn export --to agents-md");
    syntax.example("cairn export --to adr --out docs/decisions");
  }

  @Override
  public int run(Invocation call) {
    Export.Format chosen = format.choice(Export.Format.values()).orElseThrow();
    Export export = call.memory().export(chosen);
    if (out.text().equals("-")) {
      export.documents().values().forEach(call.output()::text);
      call.output().warn(export.warnings());
      return DONE;
    }
    if (!export.warnings().isEmpty()) {
      throw new CairnException(
          CairnException.Code.DAMAGED,
          Message.of(
              "Nothing was exported, because entries would be missing. {0}",
              export.warnings().get(0)));
    }
    Path root = call.projects().locate(call.folder()).orElseThrow().folder();
    String usual =
        chosen == Export.Format.ADR ? RECORDS : export.documents().keySet().iterator().next();
    Path named = out.isSet() ? call.base().resolve(out.text()) : root.resolve(usual);
    try {
      Path target = ConfigFile.realPath(named);
      if (!out.isSet() && (!target.startsWith(root) || target.startsWith(root.resolve(".git")))) {
        throw CairnException.refused(
            Message.of(
                "{0} is a link out of the project's files. Name the place with --out.",
                named.toString()));
      }
      ExportFiles files = new ExportFiles();
      switch (chosen) {
        case AGENTS_MD -> files.section(target, String.join("", export.documents().values()));
        case JSON -> files.whole(target, String.join("", export.documents().values()));
        case ADR -> files.folder(target, export.documents());
      }
      return print(files.save(), named, export.entries(), call);
    } catch (IOException e) {
      throw FileFaults.notWritten(named, e);
    }
  }

  private static int print(int changedFiles, Path target, int entries, Invocation call) {
    Message count = Message.counted(entries, "{0} entry", "{0} entries");
    Message done =
        changedFiles == 0
            ? Message.of("{0} is up to date, with {1}.", target.toString(), count)
            : Message.of("Exported {0} to {1}.", count, target.toString());
    JsonForm result =
        () ->
            new Tree()
                .put("path", target.toString())
                .put("entries", entries)
                .put("changed_files", changedFiles);
    return call.print(result, (unused, output) -> output.line(done));
  }
}
