package dev.cairn.cli.curate;

import dev.cairn.cli.shell.Invocation;
import dev.cairn.domain.text.Message;
import java.util.Optional;

/** What a person types while they rule on entries or correct them. */
interface Answers extends AutoCloseable {

  /** With a line editor, where the terminal can have one. */
  static Answers of(Invocation call) {
    Optional<Answers> edited =
        call.terminal().isPosixConsole() && call.terminal().takesEscapes()
            ? EditedAnswers.open(call.output())
            : Optional.empty();
    return edited.orElseGet(() -> new PlainAnswers(call.input()));
  }

  /** Empty if the person has ended the input. */
  Optional<String> ask(Message question);

  /** How {@link #revise} is answered. */
  Message howToRevise();

  /**
   * The new value, or empty if it is to stay.
   *
   * @throws dev.cairn.domain.CairnException if the person breaks off
   */
  Optional<String> revise(Message label, String present);

  @Override
  default void close() {}
}
