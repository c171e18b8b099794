package dev.cairn.store.markdown;

import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that a new project starts with. */
public final class Templates {

  private static final String MARK = "<!-- template ";

  private Templates() {}

  /**
   * Creates those of the project's files that are missing: NOW, STATE and LOG, and for a home store
   * DECISIONS and GOTCHAS too. It takes the stores' locks, so no writer may be open.
   */
  public static void create(Path projectFolder, StoreKind store, Language language) {
    FolderLock.HANDOFF.hold(
        projectFolder,
        () -> {
          createFile(projectFolder.resolve(NoteFile.name(Note.Kind.NOW)), now(language));
          createFile(projectFolder.resolve(NoteFile.name(Note.Kind.STATE)), state(language));
          createFile(
              projectFolder.resolve(LogFile.NAME),
              title(Message.of("Log (newest first)"), language));
        });
    if (store == StoreKind.HOME) {
      FolderLock.MEMORY.hold(
          projectFolder,
          () -> {
            createFile(projectFolder.resolve(HomeFile.DECISIONS.fileName()), decisions(language));
            createFile(
                projectFolder.resolve(HomeFile.GOTCHAS.fileName()),
                title(Message.of("Gotchas: symptom → cause → fix"), language));
          });
    }
  }

  /** Whether the file is blank, or is still what its first line says that Cairn made. */
  static boolean isUntouched(SavedText saved) {
    String text = saved.text().strip();
    int end = text.indexOf('\n');
    return text.isEmpty()
        || (end > 0 && text.substring(0, end).strip().equals(mark(text.substring(end))));
  }

  static boolean isMark(String line) {
    return line.startsWith(MARK) && Metadata.visible(line).isEmpty();
  }

  /** Tells one text from another, whatever an editor did to the white space in it. */
  static String digest(String text) {
    StringBuilder dense = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      if (!Escapes.isSpace(text.charAt(i))) {
        dense.append(text.charAt(i));
      }
    }
    return Long.toString(Ids.hash(dense.toString()) >>> 1, Character.MAX_RADIX);
  }

  private static void createFile(Path file, String text) throws IOException {
    if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
      AtomicFiles.write(file, TextFile.EMPTY.with(mark(text) + "\n" + text).bytes());
    }
  }

  private static String mark(String text) {
    return MARK + digest(text) + " -->";
  }

  private static String now(Language language) {
    return headings(
        language, Message.of("Doing"), Message.of("Next step"), Message.of("Do not touch"));
  }

  private static String state(Language language) {
    return headings(
        language,
        Message.of("Environment and paths"),
        Message.of("Commands"),
        Message.of("Measured figures"));
  }

  private static String decisions(Language language) {
    return title(Message.of("Decisions"), language)
        + "\n"
        + String.join("\n", DecisionTable.header(language))
        + "\n";
  }

  private static String title(Message title, Language language) {
    return "# " + language.say(title) + "\n";
  }

  private static String headings(Language language, Message... titles) {
    return Stream.of(titles)
        .map(title -> "#" + title(title, language))
        .collect(Collectors.joining("\n"));
  }
}
