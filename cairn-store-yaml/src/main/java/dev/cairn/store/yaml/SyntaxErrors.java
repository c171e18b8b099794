package dev.cairn.store.yaml;

import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.FileFaults;
import dev.cairn.files.MalformedText;
import java.util.List;
import java.util.Optional;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import tools.jackson.core.JacksonException;

/** Puts what is wrong with a YAML text in the words of the person who has to repair it. */
final class SyntaxErrors {
  private SyntaxErrors() {}

  static void refuseConflictMarkers(String text) {
    String lines = "\n" + text;
    for (String marker : List.of("\n<<<<<<<", "\n=======\n", "\n>>>>>>>")) {
      int at = lines.indexOf(marker);
      if (at >= 0) {
        throw new MalformedText(
            lineAt(text, at),
            Message.of("{0} For an entry, `cairn doctor --fix` does that.", FileFaults.CONFLICT));
      }
    }
  }

  static MalformedText explain(String text, JacksonException error) {
    if (error.getCause() instanceof MarkedYamlEngineException marked) {
      // The parser notices an unclosed quote or a missing colon only lines later.
      boolean late = String.valueOf(marked.getContext()).startsWith("while scanning");
      Optional<Mark> mark =
          marked.getContextMark().filter(context -> late).or(marked::getProblemMark);
      int line = mark.map(at -> at.getLine() + 1).orElse(0);
      return at(text, line, invalid(marked.getProblem()));
    } else if (error.getCause() instanceof ReaderException unreadable) {
      return new MalformedText(
          lineAt(text, text.indexOf(unreadable.getCodePoint())),
          Message.of("It has a control character. Remove it."));
    }
    int line = error.getLocation() == null ? 0 : Math.max(0, error.getLocation().getLineNr());
    return at(text, line, invalid(error.getOriginalMessage()));
  }

  /** A fault on {@code line}: a common slip if the line shows one, or else {@code otherwise}. */
  static MalformedText at(String text, int line, Message otherwise) {
    return new MalformedText(line, slip(lineOf(text, line), otherwise));
  }

  private static Message invalid(String problem) {
    return Message.of("It is not valid YAML: {0}.", Text.excerpt(problem, 120));
  }

  private static Message slip(String line, Message otherwise) {
    if (line.startsWith("\t")) {
      return Message.of("It is indented with a tab. Use spaces.");
    } else if (line.matches(" *[\\w-]+：.*")) {
      return Message.of("A key ends in a full-width colon. Use \": \".");
    } else if (line.matches(" *[\\w-]+: +[^\"'].*: .*")) {
      return Message.of("Text that contains \": \" must be in quotes.");
    } else if (line.matches(" *([\\w-]+:)?[\\u00A0\\u3000].*")) {
      return Message.of("It has a no-break or full-width space. Use plain spaces.");
    } else if (line.startsWith("```")) {
      return FileFaults.CODE_FENCE;
    }
    return otherwise;
  }

  private static String lineOf(String text, int line) {
    return line == 0 ? "" : text.lines().skip(line - 1L).findFirst().orElse("");
  }

  private static int lineAt(String text, int index) {
    return 1 + (int) text.chars().limit(Math.max(0, index)).filter(c -> c == '\n').count();
  }
}
