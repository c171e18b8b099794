package dev.cairn.cli.shell;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.files.Encoding;
import dev.cairn.files.FileFaults;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads what a person types or pipes in. */
public record Input(Terminal terminal, Language language) {

  private static final int MAX_BYTES = 1 << 20;

  /** All of stdin. */
  public String all() {
    return all(terminal.in());
  }

  /** All of a file. */
  public String all(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return all(in);
    } catch (IOException e) {
      throw FileFaults.notRead(FileFaults.unreadable(file, e));
    }
  }

  private static String all(InputStream in) {
    try {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw CairnException.refused(Message.of("The input is larger than 1 MB. Shorten it."));
      }
      return text(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Asks a person. The answer is empty once the input has ended. */
  public Optional<String> ask(Message question) {
    terminal.out().flush();
    terminal.err().print(DisplayText.oneLine(language.say(question)) + " ");
    terminal.err().flush();
    try {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      for (int next = terminal.in().read(); next != '\n'; next = terminal.in().read()) {
        if (next < 0) {
          return Optional.empty();
        }
        line.write(next);
      }
      return Optional.of(text(line.toByteArray()).strip());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Asks for a yes or a no. Enter means {@code usually}, and the end of the input means no. */
  public boolean confirms(Message question, boolean usually) {
    String answer = ask(Message.of("{0} {1}", question, usually ? "[Y/n]" : "[y/N]")).orElse("n");
    return answer.isEmpty()
        ? usually
        : Set.of("y", "yes", "是").contains(answer.toLowerCase(Locale.ROOT));
  }

  /** Asks until {@code parse} takes the answer. No answer means {@code usual}. */
  public <T> T ask(Message question, String usual, Function<String, T> parse) {
    while (true) {
      Message ended = Message.of("The input ended, so nothing more was changed.");
      String answer =
          ask(Message.of("{0} [{1}]:", question, usual))
              .orElseThrow(() -> CairnException.refused(ended));
      try {
        return parse.apply(answer.isEmpty() ? usual : answer);
      } catch (CairnException e) {
        terminal.err().println(DisplayText.oneLine(language.say(e.explanation())));
      }
    }
  }

  private static String text(byte[] bytes) {
    Encoding encoding = Encoding.announcedBy(bytes);
    if (!encoding.fits(bytes)) {
      throw CairnException.refused(
          Message.of("The input is not UTF-8 or UTF-16 text. Send it as UTF-8."));
    }
    return encoding.decode(bytes);
  }
}
