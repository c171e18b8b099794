package dev.cairn.store.markdown.index;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.ProjectIndex;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.project.internal.Roster;
import dev.cairn.domain.project.internal.Slugs;
import dev.cairn.domain.store.Damage;
import dev.cairn.files.AtomicFiles;
import dev.cairn.files.FileFaults;
import dev.cairn.files.MalformedText;
import dev.cairn.files.SafePaths;
import dev.cairn.files.WriteLock;
import dev.cairn.store.markdown.FolderLock;
import dev.cairn.store.markdown.text.SavedText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** {@code index.json} and the folders under {@code projects/}, in Cairn's home folder. */
public final class JsonProjectIndex implements ProjectIndex {
  private final Path home;
  private final Path file;
  private final Path projects;

  public JsonProjectIndex(Path cairnHome) {
    home = cairnHome;
    file = home.resolve("index.json");
    projects = home.resolve("projects");
  }

  /** The home folder of a project, which need not exist. An unsafe slug is refused. */
  public Path folderOf(String slug) {
    return projects.resolve(Slugs.requireSafe(slug));
  }

  /** Present while the index cannot be read, when {@link #list} fails. */
  public Optional<Damage> damage() {
    try {
      IndexDocument.parse(SavedText.read(file).text());
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(FileFaults.unreadable(file, e));
    } catch (MalformedText e) {
      return Optional.of(e.in(file));
    } catch (CairnException e) {
      return Optional.of(new Damage(file.toString(), 0, e.explanation()));
    }
  }

  @Override
  public List<Registration> list() {
    return List.copyOf(read().projects());
  }

  @Override
  public Registration register(String path, String name, StoreKind store) {
    return save(known -> known.register(path, name, store));
  }

  @Override
  public Registration reattach(String slug, String path) {
    return save(known -> known.reattach(slug, path));
  }

  @Override
  public Registration changeStore(String slug, StoreKind store) {
    return save(known -> known.named(slug).with(store));
  }

  @Override
  public Registration rename(String slug, String name) {
    return save(known -> known.named(slug).withName(name));
  }

  @Override
  public void forget(String slug) {
    remove(slug, () -> {});
  }

  /** The folder goes first, so that a purge that was cut short can be run again. */
  @Override
  public void purge(String slug) {
    remove(slug, () -> SafePaths.deleteTree(folderOf(slug)));
  }

  @Override
  public List<String> forgotten() {
    return forgotten(list());
  }

  private Registration save(Function<Roster, Registration> change) {
    WriteLock lock = FolderLock.INDEX.acquire(home);
    try (lock) {
      IndexDocument index = read();
      List<Registration> registered = index.projects();
      Registration project = change.apply(new Roster(registered, forgotten(registered)));
      if (!registered.contains(project)) {
        index.put(project);
        write(index);
      }
      AtomicFiles.createFolders(folderOf(project.slug()));
      return project;
    } catch (IOException e) {
      throw FileFaults.notWritten(file, e);
    }
  }

  private void remove(String slug, FolderLock.Work cleanUp) {
    Slugs.requireSafe(slug);
    FolderLock.INDEX.hold(
        home,
        () -> {
          IndexDocument index = read();
          index.remove(new Roster(index.projects(), List.of()).named(slug).slug());
          cleanUp.run();
          write(index);
        });
  }

  private IndexDocument read() {
    try {
      return IndexDocument.parse(SavedText.read(file).text());
    } catch (IOException e) {
      throw FileFaults.notRead(FileFaults.unreadable(file, e));
    } catch (MalformedText e) {
      throw FileFaults.notRead(e.in(file));
    }
  }

  private void write(IndexDocument index) throws IOException {
    Path original = home.resolve("index.original.json");
    if (index.isForeign() && Files.notExists(original)) {
      AtomicFiles.write(original, SavedText.bytesOf(file));
    }
    AtomicFiles.write(file, index.text().getBytes(StandardCharsets.UTF_8));
  }

  private List<String> forgotten(List<Registration> registered) {
    Set<String> slugs = new TreeSet<>();
    try (DirectoryStream<Path> folders = Files.newDirectoryStream(projects)) {
      for (Path folder : folders) {
        String slug = folder.getFileName().toString();
        if (Files.isDirectory(folder) && Slugs.isSafe(slug)) {
          slugs.add(slug);
        }
      }
    } catch (NoSuchFileException e) {
      return List.of();
    } catch (IOException e) {
      throw FileFaults.notRead(FileFaults.unreadable(projects, e));
    }
    registered.forEach(project -> slugs.remove(project.slug()));
    return List.copyOf(slugs);
  }
}
