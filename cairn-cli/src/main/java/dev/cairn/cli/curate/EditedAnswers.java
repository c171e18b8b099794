package dev.cairn.cli.curate;

import static java.util.Objects.requireNonNull;

import dev.cairn.cli.shell.Output;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Lines that start as the present value, and are edited in place. Only this class loads JLine. */
record EditedAnswers(LineReader reader, Output output) implements Answers {

  /** Empty if the terminal cannot be driven. That is done through stty, with no native code. */
  static Optional<Answers> open(Output output) {
    try {
      Terminal terminal =
          TerminalBuilder.builder()
              .system(true)
              .provider("exec")
              .dumb(false)
              .graphemeCluster(false) // asking the terminal would swallow what is typed ahead
              .encoding(StandardCharsets.UTF_8)
              .build();
      LineReader reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .variable(LineReader.DISABLE_HISTORY, true)
              .build();
      // JLine knows only the codes that TERM lists for these keys, and some terminals send these.
      KeyMap<Binding> keys = reader.getKeyMaps().get(LineReader.MAIN);
      Map.of(
              "D",
              LineReader.BACKWARD_CHAR,
              "C",
              LineReader.FORWARD_CHAR,
              "H",
              LineReader.BEGINNING_OF_LINE,
              "F",
              LineReader.END_OF_LINE,
              "A",
              LineReader.BEEP,
              "B",
              LineReader.BEEP)
          .forEach(
              (code, action) -> requireNonNull(keys).bind(new Reference(action), "\u001b[" + code));
      return Optional.of(new EditedAnswers(reader, output));
    } catch (IOException | IllegalStateException e) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<String> ask(Message question) {
    return read(output.say(question) + " ", "");
  }

  @Override
  public Message howToRevise() {
    return Message.of(
        "Edit each value, and press Enter; Ctrl-C changes nothing. Separate the items of a list with ;");
  }

  @Override
  public Optional<String> revise(Message label, String present) {
    String shown = DisplayText.oneLine(present);
    String typed =
        read(output.say(label) + ": ", shown)
            .orElseThrow(
                () ->
                    CairnException.refused(
                        Message.of("The input ended, so nothing more was changed.")));
    return typed.equals(shown) ? Optional.empty() : Optional.of(typed);
  }

  @Override
  public void close() {
    try {
      reader.getTerminal().close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<String> read(String prompt, String start) {
    output.terminal().out().flush();
    try {
      return Optional.of(reader.readLine(prompt, null, start).strip());
    } catch (UserInterruptException | EndOfFileException e) {
      return Optional.empty();
    }
  }
}
