package dev.cairn.store.markdown.setup;

import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Language;
import dev.cairn.domain.text.Message;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.TextFile;
import dev.cairn.store.markdown.FolderLock;
import dev.cairn.store.markdown.handoff.LogFile;
import dev.cairn.store.markdown.handoff.NoteFile;
import dev.cairn.store.markdown.memory.DecisionTable;
import dev.cairn.store.markdown.memory.MarkdownMemoryStore;
import dev.cairn.store.markdown.text.TemplateMark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files that a new project starts with. */
public final class Templates {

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
            createFile(projectFolder.resolve(MarkdownMemoryStore.DECISIONS), decisions(language));
            createFile(
                projectFolder.resolve(MarkdownMemoryStore.GOTCHAS),
                title(Message.of("Gotchas: symptom → cause → fix"), language));
          });
    }
  }

  private static void createFile(Path file, String text) throws IOException {
    if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
      AtomicFiles.write(file, TextFile.EMPTY.with(TemplateMark.of(text) + "\n" + text).bytes());
    }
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
