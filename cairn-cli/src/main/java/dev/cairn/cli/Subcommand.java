package dev.cairn.cli;

import dev.cairn.cli.agent.InstallCommand;
import dev.cairn.cli.agent.PromptCommand;
import dev.cairn.cli.ask.CheckCommand;
import dev.cairn.cli.ask.ContextCommand;
import dev.cairn.cli.ask.FindCommand;
import dev.cairn.cli.ask.PlanCommand;
import dev.cairn.cli.curate.MemoryCommand;
import dev.cairn.cli.curate.ReviewCommand;
import dev.cairn.cli.curate.StageCommand;
import dev.cairn.cli.curate.UiCommand;
import dev.cairn.cli.handoff.BootCommand;
import dev.cairn.cli.handoff.LogCommand;
import dev.cairn.cli.handoff.NoteCommand;
import dev.cairn.cli.handoff.SessionEndCommand;
import dev.cairn.cli.handoff.WrapCommand;
import dev.cairn.cli.hook.HookCommand;
import dev.cairn.cli.learn.LearnCommand;
import dev.cairn.cli.project.DoctorCommand;
import dev.cairn.cli.project.ForgetCommand;
import dev.cairn.cli.project.InitCommand;
import dev.cairn.cli.project.MoveCommand;
import dev.cairn.cli.project.SetupCommand;
import dev.cairn.cli.project.StatsCommand;
import dev.cairn.cli.project.StatusCommand;
import dev.cairn.cli.record.DecideCommand;
import dev.cairn.cli.record.GotchaCommand;
import dev.cairn.cli.record.ImportCommand;
import dev.cairn.cli.record.ScanCommand;
import dev.cairn.cli.record.SignalCommand;
import dev.cairn.cli.shell.Command;
import dev.cairn.cli.shell.Syntax;
import dev.cairn.cli.team.ExportCommand;
import dev.cairn.cli.team.LayerCommand;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Spelled;
import dev.cairn.domain.text.Suggestion;

/** Every command. Only the one that is run is loaded, which keeps the start quick. */
enum Subcommand implements Spelled {
  SETUP(Group.START, Message.of("Start here: init, connect your agents, and see what Cairn knows")),
  INIT(Group.START, Message.of("Make a folder a project, and learn from its Git history")),
  INSTALL(Group.START, Message.of("Connect coding agents to Cairn")),
  UNINSTALL(Group.START, Message.of("Remove what install added, and nothing else")),

  CONTEXT(Group.ASK, Message.of("Show the few entries that bear on a task")),
  PLAN(Group.ASK, Message.of("Show the constraints on a design, and where past decisions point")),
  FIND(Group.ASK, Message.of("Search entries, the log, NOW and STATE")),
  CHECK(Group.ASK, Message.of("Hold a change against what the project knows")),

  DECIDE(Group.RECORD, Message.of("Record a decision, and what it rejected")),
  GOTCHA(Group.RECORD, Message.of("Record a trap: symptom, cause and fix")),
  SIGNAL(Group.RECORD, Message.of("Report a rejection, constraint, decision or debt")),
  SCAN(Group.RECORD, Message.of("Learn from new commits")),
  LEARN(Group.RECORD, Message.of("Have your agent distil what the repository says into entries")),
  IMPORT(Group.RECORD, Message.of("Make entries of a folder of decision records")),

  BOOT(Group.HAND_OFF, Message.of("Restore where work stopped")),
  WRAP(Group.HAND_OFF, Message.of("Show what to write down before stopping")),
  NOW(Group.HAND_OFF, Message.of("Read or rewrite where work stands and what comes next")),
  STATE(Group.HAND_OFF, Message.of("Read or rewrite the notes on environment and commands")),
  LOG(Group.HAND_OFF, Message.of("Add a line to the work log")),
  SESSION_END(Group.HAND_OFF, Message.of("Record what a session did and left open")),

  LAYER(
      Group.SHARE,
      Message.of("Share rules between repositories: list, add, update or remove layers")),
  EXPORT(Group.SHARE, Message.of("Write the memory out, for agents and people that have no Cairn")),
  MOVE(Group.SHARE, Message.of("Move the memory between the repository and your home")),
  UI(Group.MAINTAIN, Message.of("See and review the memory in a browser")),
  REVIEW(Group.MAINTAIN, Message.of("Accept, edit or delete what waits for a person")),
  MEMORY(Group.MAINTAIN, Message.of("List, show, edit, confirm, archive or restore entries")),
  STAGE(Group.MAINTAIN, Message.of("Show or confirm the project's stage")),
  STATUS(Group.MAINTAIN, Message.of("Show this project in figures, or list all projects")),
  STATS(Group.MAINTAIN, Message.of("Show what agents were told, and what that cost")),
  DOCTOR(Group.MAINTAIN, Message.of("Find problems, and fix those that lose nothing")),
  FORGET(Group.MAINTAIN, Message.of("Unregister a project")),
  PROMPT(Group.PLUMBING, Message.of("Print the instructions for an agent")),
  MCP(Group.PLUMBING, Message.of("Serve an agent over MCP, on stdin and stdout")),
  HOOK(Group.PLUMBING, Message.of("Answer an agent's event from stdin; hosts run this")),
  COMPLETION(Group.PLUMBING, Message.of("Print the completion script for bash and zsh"));

  /** The sections of the overview. */
  enum Group {
    START,
    ASK,
    RECORD,
    HAND_OFF,
    SHARE,
    MAINTAIN,
    PLUMBING
  }

  private final Group group;

  @SuppressWarnings("ImmutableEnumChecker") // a message copies its arguments
  private final Message summary;

  Subcommand(Group group, Message summary) {
    this.group = group;
    this.summary = summary;
  }

  static Subcommand named(String name) {

    for (Subcommand command : values()) {
      if (command.spelling().equals(name)) {
        return command;
      }
    }
    Message unknown = Message.of("Unknown command \"{0}\".", DisplayText.excerpt(name, 60));
    if (name.equals("reject")) {
      throw CairnException.refused(
          Message.of(
              "{0} Record a rejection with `cairn signal --type user-rejection --what TEXT`, or delete a staged item with `cairn review reject ID`.",
              unknown));
    }
    throw CairnException.refused(
        Suggestion.closest(name, Spelled.spellings(values()))
            .map(meant -> Message.of("{0} Did you mean {1}?", unknown, meant))
            .orElse(Message.of("{0} See `{1} --help`.", unknown, "cairn")));
  }

  @Override
  public String spelling() {
    return Spelled.super.spelling().replace('_', '-');
  }

  Group group() {
    return group;
  }

  Message summary() {
    return summary;
  }

  Syntax syntax(Language language) {
    return new Syntax("cairn " + spelling(), summary, language);
  }

  /** The command, which adds its options to {@code syntax}. */
  Command declare(Syntax syntax) {
    return switch (this) {
      case SETUP -> new SetupCommand(syntax);
      case INIT -> new InitCommand(syntax);
      case INSTALL -> InstallCommand.install(syntax);
      case UNINSTALL -> InstallCommand.uninstall(syntax);
      case PROMPT -> new PromptCommand(syntax);
      case MCP -> new McpCommand(syntax);
      case HOOK -> new HookCommand(syntax);
      case COMPLETION -> new CompletionCommand(syntax);
      case CONTEXT -> new ContextCommand(syntax);
      case PLAN -> new PlanCommand(syntax);
      case FIND -> new FindCommand(syntax);
      case CHECK -> new CheckCommand(syntax);
      case DECIDE -> new DecideCommand(syntax);
      case GOTCHA -> new GotchaCommand(syntax);
      case SIGNAL -> new SignalCommand(syntax);
      case SCAN -> new ScanCommand(syntax);
      case LEARN -> new LearnCommand(syntax);
      case IMPORT -> new ImportCommand(syntax);
      case BOOT -> new BootCommand(syntax);
      case WRAP -> new WrapCommand(syntax);
      case NOW -> new NoteCommand(syntax, Note.Kind.NOW);
      case STATE -> new NoteCommand(syntax, Note.Kind.STATE);
      case LOG -> new LogCommand(syntax);
      case SESSION_END -> new SessionEndCommand(syntax);
      case UI -> new UiCommand(syntax);
      case REVIEW -> new ReviewCommand(syntax);
      case MEMORY -> new MemoryCommand(syntax);
      case LAYER -> new LayerCommand(syntax);
      case EXPORT -> new ExportCommand(syntax);
      case STAGE -> new StageCommand(syntax);
      case STATUS -> new StatusCommand(syntax);
      case STATS -> new StatsCommand(syntax);
      case DOCTOR -> new DoctorCommand(syntax);
      case MOVE -> new MoveCommand(syntax);
      case FORGET -> new ForgetCommand(syntax);
    };
  }
}
