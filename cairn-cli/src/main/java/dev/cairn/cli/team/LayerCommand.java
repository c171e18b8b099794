package dev.cairn.cli.team;

import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Invocation;
import dev.cairn.cli.shell.Output;
import dev.cairn.cli.shell.Parameter;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.check.MemoryChange;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.ports.Layers;
import dev.cairn.ports.result.LayerReport;
import java.io.File;
import java.util.List;

/** {@code cairn layer}. */
public final class LayerCommand implements Command {
  private static final int SHORT_COMMIT = 10;
  private static final int CHANGES_SHOWN = 30;

  private enum Action implements Spelled {
    LIST,
    ADD,
    UPDATE,
    REMOVE
  }

  private final Parameter action;
  private final Parameter name;
  private final Parameter source;
  private final Parameter pinned;

  public LayerCommand(Syntax syntax) {
    action =
        syntax.optionalArgument("ACTION", Message.of("list (the default), add, update or remove"));
    name = syntax.optionalArgument("NAME", Message.of("The layer. Without it, update takes all"));
    source =
        syntax.optionalArgument(
            "SOURCE", Message.of("With add: a Git URL or a folder that has a repo store"));
    pinned =
        syntax.flag(
            "--pinned",
            Message.of("With update: fetch the commits that the config names, and move nothing"));
    syntax.example("cairn layer add team git@example.com:platform/rules.git");
    syntax.example("cairn layer update --pinned");
  }

  @Override
  public int run(Invocation call) {
    Action chosen = action.choice(Action.values()).orElse(Action.LIST);
    boolean named = chosen == Action.UPDATE || name.isSet() == (chosen != Action.LIST);
    if (!named
        || source.isSet() != (chosen == Action.ADD)
        || (pinned.isSet() && chosen != Action.UPDATE)) {
      throw CairnException.refused(
          Message.of("Write list, add NAME SOURCE, update [NAME] [--pinned] or remove NAME."));
    }
    Layers layers = call.memory().layers();
    LayerReport report =
        switch (chosen) {
          case LIST -> layers.list();
          case ADD -> layers.add(name.text(), source(call));
          case UPDATE ->
              pinned.isSet() ? layers.fetch(name.values()) : layers.update(name.values());
          case REMOVE -> layers.remove(name.text());
        };
    return call.print(report, (result, output) -> print(chosen, result, output));
  }

  /** A folder below this one may be named from here. */
  private String source(Invocation call) {
    File folder = new File(call.base().toFile(), source.text());
    boolean below =
        !source.text().isBlank()
            && !source.text().contains("..")
            && !new File(source.text()).isAbsolute();
    return below && folder.isDirectory()
        ? folder.toPath().toAbsolutePath().normalize().toString()
        : source.text();
  }

  private void print(Action chosen, LayerReport report, Output output) {
    if (chosen == Action.REMOVE) {
      output.line(Message.of("Removed the layer {0}.", name.text()));
    } else if (report.layers().isEmpty() && report.warnings().isEmpty()) {
      output.line(Message.of("There are no layers. Add one with `cairn layer add NAME SOURCE`."));
    }
    output.table(0, report.layers().stream().map(LayerCommand::row).toList());
    report.layers().stream()
        .flatMap(layer -> layer.overridden().stream())
        .limit(CHANGES_SHOWN)
        .forEach(
            id -> output.line(1, Output.Style.QUIET, Message.of("{0} is overridden here.", id)));
    List<MemoryChange> changes = report.changes();
    changes.stream()
        .limit(CHANGES_SHOWN)
        .forEach(it -> output.line(1, Output.Style.PLAIN, it.line()));
    if (changes.size() > CHANGES_SHOWN) {
      output.line(
          1,
          Output.Style.QUIET,
          Message.of("{0} more changes; --json lists all.", changes.size() - CHANGES_SHOWN));
    } else if (changes.isEmpty()
        && chosen == Action.UPDATE
        && !pinned.isSet()
        && !report.layers().isEmpty()) {
      output.line(Message.of("No entry has changed."));
    }
    output.warn(report.warnings());
  }

  private static List<Object> row(LayerReport.Row layer) {
    return List.of(
        layer.name(),
        layer.fetched()
            ? Message.counted(layer.entries(), "{0} entry", "{0} entries")
            : Message.of("not fetched"),
        layer.commit().substring(0, Math.min(SHORT_COMMIT, layer.commit().length())),
        layer.source());
  }
}
