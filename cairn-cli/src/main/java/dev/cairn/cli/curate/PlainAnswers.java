package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Input;
import dev.cairn.domain.text.Message;
import java.util.Optional;

/** Whole lines, with only the editing that the terminal itself has. */
record PlainAnswers(Input input) implements Answers {
  private static final String CLEAR = "-";

  @Override
  public Optional<String> ask(Message question) {
    return input.ask(question);
  }

  @Override
  public Message howToRevise() {
    return Message.of("Enter keeps a value, and - clears it. Separate the items of a list with ;");
  }

  @Override
  public Optional<String> revise(Message label, String present) {
    return Optional.of(input.ask(label, present, answer -> answer))
        .filter(answer -> !answer.equals(present))
        .map(answer -> answer.equals(CLEAR) ? "" : answer);
  }
}
