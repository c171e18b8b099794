package dev.cairn.cli.shell;

import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import java.util.Collection;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** A command as picocli describes it. */
final class Usage {
  private Usage() {}

  static CommandSpec spec(
      String name,
      Message summary,
      Collection<Parameter> options,
      List<Parameter> positionals,
      Language language) {
    CommandSpec spec = CommandSpec.create().name(name).interpolateVariables(false);
    spec.usageMessage().description(say(summary, language));
    for (Parameter option : options) {
      OptionSpec.Builder builder =
          option.name.equals("--help")
              ? OptionSpec.builder("--help", "-h").usageHelp(true)
              : OptionSpec.builder(option.name);
      builder.type(typeOf(option)).paramLabel(option.label).required(option.required);
      spec.addOption(builder.description(say(option.help, language)).build());
    }
    for (Parameter positional : positionals) {
      spec.addPositional(
          PositionalParamSpec.builder()
              .index(spec.positionalParameters().size() + (positional.repeats ? "..*" : ""))
              .arity((positional.required ? "1.." : "0..") + (positional.repeats ? "*" : "1"))
              .required(positional.required)
              .type(typeOf(positional))
              .paramLabel(positional.label)
              .description(say(positional.help, language))
              .build());
    }
    return spec;
  }

  static String text(CommandSpec spec, List<String> examples, Language language) {
    spec.usageMessage()
        .width(100)
        .sortOptions(false)
        .sortSynopsis(false)
        .synopsisHeading(say(Message.of("Usage:"), language) + " ")
        .footerHeading("%n" + say(Message.of("Examples:"), language) + "%n")
        .footer(
            examples.stream().map(line -> "  " + line.replace("%", "%%")).toArray(String[]::new));
    spec.parser().separator(" ").posixClusteredShortOptionsAllowed(false);
    return new CommandLine(spec).getUsageMessage(CommandLine.Help.Ansi.OFF);
  }

  private static Class<?> typeOf(Parameter parameter) {
    return parameter.label.isEmpty()
        ? boolean.class
        : parameter.repeats ? String[].class : String.class;
  }

  /** picocli treats help as a format string. */
  private static String say(Message message, Language language) {
    return language.say(message).replace("%", "%%");
  }
}
