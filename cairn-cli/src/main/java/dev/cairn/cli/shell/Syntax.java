package dev.cairn.cli.shell;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Suggestion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Declares a command's options, and gives them their values. picocli's parser would add a whole
 * JVM's start to every command, so picocli only writes the help and the completion script.
 */
public final class Syntax {
  private final String command;
  private final Message summary;
  private final Language language;
  private final Map<String, Parameter> options = new LinkedHashMap<>();
  private final List<Parameter> positionals = new ArrayList<>();
  private final List<String> examples = new ArrayList<>();
  private String textOption = "";

  public Syntax(String command, Message summary, Language language) {
    this.command = command;
    this.summary = summary;
    this.language = language;
  }

  public Parameter flag(String name, Message help) {
    return option(name, "", help);
  }

  public Parameter option(String name, String label, Message help) {
    return add(name, label, help, /* required= */ false, /* repeats= */ false);
  }

  public Parameter requiredOption(String name, String label, Message help) {
    return add(name, label, help, /* required= */ true, /* repeats= */ false);
  }

  public Parameter repeatable(String name, String label, Message help) {
    return add(name, label, help, /* required= */ false, /* repeats= */ true);
  }

  public Parameter argument(String label, Message help) {
    return requiredOption(label, label, help);
  }

  public Parameter optionalArgument(String label, Message help) {
    return option(label, label, help);
  }

  /** The remaining arguments, of which there may be none. */
  public Parameter arguments(String label, Message help) {
    return repeatable(label, label, help);
  }

  /** The remaining arguments as the words of one text, so that quotes are optional. */
  public Parameter words(String label, Message help) {
    return add(label, label, help, /* required= */ true, /* repeats= */ true);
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
   * Gives each parameter its value. With {@code --help}, nothing else is required.
   *
   * @throws CairnException if the arguments do not fit
   */
  public void parse(List<String> arguments) {
    int end = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
    boolean wantsHelp = !Collections.disjoint(arguments.subList(0, end), List.of("--help", "-h"));
    List<String> texts = new ArrayList<>();
    Message splitText = null;
    String interruption = "";
    for (int at = 0; at < end; at++) {
      String argument = arguments.get(at);
      Parameter option = optionIn(argument);
      if (option == null) {
        if (!wantsHelp) {
          refuseIfOption(argument);
        }
        texts.add(argument);
        if (splitText == null && !interruption.isEmpty()) {
          splitText =
              Message.of(
                  "\"{0}\" follows the value of {1}; put text that has spaces in quotes.",
                  DisplayText.excerpt(argument, 60), interruption);
        }
      } else if (option.label.isEmpty()) {
        give(option, argument);
      } else if (argument.contains("=")) {
        give(option, argument.substring(argument.indexOf('=') + 1));
      } else if (++at < end && optionIn(arguments.get(at)) == null) {
        give(option, arguments.get(at));
      } else {
        throw misuse(Message.of("A value for {0} is missing.", option.name));
      }
      interruption =
          option == null || option.label.isEmpty() || texts.isEmpty() ? interruption : option.name;
    }
    texts.addAll(arguments.subList(Math.min(end + 1, arguments.size()), arguments.size()));
    if (!wantsHelp) {
      complete(texts, splitText);
    }
  }

  public String usage() {
    return Usage.text(spec(), examples, language);
  }

  public CommandSpec spec() {
    return Usage.spec(command, summary, options.values(), positionals, language);
  }

  /**
   * {@code splitText} tells of words on both sides of an option's value, whose quotes were
   * forgotten.
   */
  private void complete(List<String> texts, @Nullable Message splitText) {
    int taken = 0;
    for (Parameter positional : positionals) {
      int upTo = positional.repeats ? texts.size() : Math.min(taken + 1, texts.size());
      positional.values.addAll(texts.subList(taken, upTo));
      taken = upTo;
      if (positional.required && positional.repeats && splitText != null) {
        throw misuse(splitText);
      }
    }
    for (Collection<Parameter> parameters : List.of(options.values(), positionals)) {
      for (Parameter parameter : parameters) {
        if (parameter.required && !parameter.isSet()) {
          throw misuse(Message.of("A value for {0} is missing.", parameter.name));
        }
      }
    }
    if (taken < texts.size()) {
      String stray = DisplayText.excerpt(texts.get(taken), 60);
      Parameter meant = options.get(textOption);
      throw misuse(
          meant == null || meant.isSet()
              ? Message.of(
                  "Unexpected argument \"{0}\"; put text that has spaces in quotes.", stray)
              : Message.of(
                  "Unexpected argument \"{0}\"; give the text with {1}.", stray, textOption));
    }
  }

  /** The option that an argument names, alone or as {@code NAME=VALUE} if it takes a value. */
  private @Nullable Parameter optionIn(String argument) {
    Parameter option = options.get(argument.equals("-h") ? "--help" : argument.split("=", 2)[0]);
    return option != null && option.label.isEmpty() && argument.contains("=") ? null : option;
  }

  private void give(Parameter option, String value) {
    if (option.isSet() && !option.repeats) {
      throw misuse(Message.of("{0} may be given only once.", option.name));
    }
    option.values.add(value);
  }

  /** Of the arguments that start with a dash, one that reads as a flag is a mistake, not text. */
  private void refuseIfOption(String argument) {
    if (argument.startsWith("-") && argument.matches("(?s)--?[A-Za-z][\\w-]*(=.*)?")) {
      Optional<String> meant = Suggestion.closest(argument, options.keySet());
      Message unknown = Message.of("Unknown option {0}.", DisplayText.excerpt(argument, 60));
      throw misuse(
          meant.map(name -> Message.of("{0} Did you mean {1}?", unknown, name)).orElse(unknown));
    }
  }

  private CairnException misuse(Message problem) {
    return CairnException.refused(Message.of("{0} See `{1} --help`.", problem, command));
  }

  private Parameter add(
      String name, String label, Message help, boolean required, boolean repeats) {
    Parameter parameter = new Parameter(name, label, help, required, repeats);
    if (name.startsWith("-")) {
      options.put(name, parameter);
    } else {
      positionals.add(parameter);
    }
    return parameter;
  }
}
