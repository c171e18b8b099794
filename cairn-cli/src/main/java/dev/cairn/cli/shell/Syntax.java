package dev.cairn.cli.shell;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Declares a command's options. It builds picocli's model directly, because reading annotations
 * would add half again to the time that a command takes.
 */
public final class Syntax {

  private final CommandSpec spec = CommandSpec.create();
  private final Language language;
  private final List<String> examples = new ArrayList<>();
  private boolean takesWords;
  private String textOption = "";

  public Syntax(String name, Message summary, Language language) {
    this.language = language;
    spec.name(name).interpolateVariables(false);
    spec.usageMessage().description(say(summary));
    spec.parser()
        .expandAtFiles(false) // @scope/package is a name
        .posixClusteredShortOptionsAllowed(false)
        .unmatchedOptionsArePositionalParams(true); // text may start with a dash
  }

  public Parameter flag(String name, Message help) {
    return add(OptionSpec.builder(name).type(boolean.class).arity("0"), help);
  }

  /** The flag that asks for the usage, with which nothing else is required. */
  public Parameter helpFlag(Message help) {
    return add(OptionSpec.builder("--help", "-h").type(boolean.class).usageHelp(true), help);
  }

  public Parameter option(String name, String label, Message help) {
    return add(OptionSpec.builder(name).type(String.class).paramLabel(label), help);
  }

  public Parameter requiredOption(String name, String label, Message help) {
    return add(OptionSpec.builder(name).type(String.class).paramLabel(label).required(true), help);
  }

  public Parameter repeatable(String name, String label, Message help) {
    return add(OptionSpec.builder(name).type(String[].class).paramLabel(label), help);
  }

  public Parameter argument(String label, Message help) {
    return positional(label, "1", help);
  }

  public Parameter optionalArgument(String label, Message help) {
    return positional(label, "0..1", help);
  }

  /** The remaining arguments, of which there may be none. */
  public Parameter arguments(String label, Message help) {
    return positional(label, "0..*", help);
  }

  /** The remaining arguments as the words of one text, so that quotes are optional. */
  public Parameter words(String label, Message help) {
    takesWords = true;
    return positional(label, "1..*", help);
  }

  /** An option for the command's main text, which a stray argument was probably meant for. */
  public Parameter textOption(String name, String label, Message help) {
    textOption = name;
    return option(name, label, help);
  }

  public void example(String commandLine) {
    examples.add(commandLine);
  }

  /**
   * Gives each parameter its value.
   *
   * @throws CairnException if the arguments do not fit
   */
  public void parse(List<String> arguments) {
    try {
      new CommandLine(spec).parseArgs(arguments.toArray(new String[0]));
    } catch (CommandLine.ParameterException e) {
      refuseUnknownOptions(
          arguments,
          e instanceof CommandLine.UnmatchedArgumentException unmatched
              ? unmatched.getUnmatched()
              : List.of());
      throw misuse(explain(e, arguments));
    }
    refuseUnknownOptions(arguments, List.of());
    if (takesWords) {
      refuseSplitText(arguments);
    }
  }

  public String usage() {
    spec.usageMessage()
        .width(100)
        .sortOptions(false)
        .sortSynopsis(false)
        .synopsisHeading(say(Message.of("Usage:")) + " ")
        .footerHeading("%n" + say(Message.of("Examples:")) + "%n")
        .footer(
            examples.stream()
                .map(example -> "  " + example.replace("%", "%%"))
                .toArray(String[]::new));
    spec.parser().separator(" ");
    return new CommandLine(spec).getUsageMessage(CommandLine.Help.Ansi.OFF);
  }

  public CommandSpec spec() {
    return spec;
  }

  private Message explain(CommandLine.ParameterException e, List<String> arguments) {
    if (e instanceof CommandLine.MissingParameterException missing) {
      return Message.of(
          "A value for {0} is missing.", new Parameter(missing.getMissing().get(0)).name());
    } else if (e instanceof CommandLine.OverwrittenOptionException twice) {
      return Message.of(
          "{0} may be given only once.", new Parameter(twice.getOverwritten()).name());
    } else if (e instanceof CommandLine.UnmatchedArgumentException extra) {
      String stray = DisplayText.excerpt(extra.getUnmatched().get(0), 60);
      return textOption.isEmpty() || arguments.contains(textOption)
          ? Message.of("Unexpected argument \"{0}\"; put text that has spaces in quotes.", stray)
          : Message.of("Unexpected argument \"{0}\"; give the text with {1}.", stray, textOption);
    }
    return Message.verbatim(DisplayText.excerpt(String.valueOf(e.getMessage()), 200) + ".");
  }

  /** Of the arguments that start with a dash, one that reads as a flag is a mistake, not text. */
  private void refuseUnknownOptions(List<String> arguments, List<String> unmatched) {
    List<String> beforeDashes =
        arguments.contains("--") ? arguments.subList(0, arguments.indexOf("--")) : arguments;
    List<String> positional = new ArrayList<>();
    for (PositionalParamSpec parameter : spec.positionalParameters()) {
      positional.addAll(parameter.originalStringValues());
    }
    positional.addAll(unmatched);
    for (String argument : positional) {
      if (argument.startsWith("-")
          && beforeDashes.contains(argument)
          && argument.matches("(?s)--?[A-Za-z][\\w-]*(=.*)?")) {
        Optional<String> meant = Suggestion.closest(argument, spec.optionsMap().keySet());
        Message unknown = Message.of("Unknown option {0}.", DisplayText.excerpt(argument, 60));
        throw misuse(
            meant.map(name -> Message.of("{0} Did you mean {1}?", unknown, name)).orElse(unknown));
      }
    }
  }

  /** Words on both sides of an option's value are that value's own, with the quotes forgotten. */
  private void refuseSplitText(List<String> arguments) {
    boolean begun = false;
    String interruption = "";
    Iterator<String> rest = arguments.iterator();
    while (rest.hasNext()) {
      String argument = rest.next();
      if (argument.equals("--")) {
        return;
      }
      String name = argument.split("=", 2)[0];
      OptionSpec option = spec.optionsMap().get(name);
      if (option == null) {
        if (!interruption.isEmpty()) {
          throw misuse(
              Message.of(
                  "\"{0}\" follows the value of {1}; put text that has spaces in quotes.",
                  DisplayText.excerpt(argument, 60), interruption));
        }
        begun = true;
      } else if (option.arity().max() > 0) {
        interruption = begun ? name : "";
        if (name.equals(argument) && rest.hasNext()) {
          rest.next();
        }
      }
    }
  }

  private CairnException misuse(Message problem) {
    return CairnException.refused(Message.of("{0} See `{1} --help`.", problem, spec.name()));
  }

  private Parameter add(OptionSpec.Builder option, Message help) {
    OptionSpec built = option.description(say(help)).build();
    spec.addOption(built);
    return new Parameter(built);
  }

  private Parameter positional(String label, String arity, Message help) {
    boolean many = arity.endsWith("*");
    PositionalParamSpec built =
        PositionalParamSpec.builder()
            .index(spec.positionalParameters().size() + (many ? "..*" : ""))
            .arity(arity)
            .required(arity.startsWith("1"))
            .type(many ? String[].class : String.class)
            .paramLabel(label)
            .description(say(help))
            .build();
    spec.addPositional(built);
    return new Parameter(built);
  }

  /** picocli treats help as a format string. */
  private String say(Message message) {
    return language.say(message).replace("%", "%%");
  }
}
