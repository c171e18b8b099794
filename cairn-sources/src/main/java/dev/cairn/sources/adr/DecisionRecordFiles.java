package dev.cairn.sources.adr;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.adr.Skipped;
import dev.cairn.domain.adr.Skipped.Cause;
import dev.cairn.domain.adr.internal.DecisionRecord;
import dev.cairn.domain.adr.internal.DecisionRecords;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.RefusedFileException;
import dev.cairn.files.TextFile;
import dev.cairn.sources.markup.AsciiDoc;
import dev.cairn.sources.markup.RestructuredText;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the records in a folder and below it. It follows no link inside the folder. */
public final class DecisionRecordFiles implements DecisionRecords {

  private static final int MAX_BYTES = 1 << 20;
  private static final Pattern MARKUP =
      Pattern.compile("(?is).*\\.(md|mdx|markdown|rst|adoc|asciidoc)");
  private static final Pattern TEMPLATE =
      Pattern.compile(
          "(?is)(.*/)?(_?templates?/.*|(\\w+-(?=adr-0+-))?[\\dxn_. -]*+(m?adr|decision|record|[\\dxn_. -]){0,9}template(-(bare|minimal|full)){0,2}\\.\\w+)");
  private static final Pattern INDEX =
      Pattern.compile(
          "(?i)(readme|_?index|toc|summary|agents|claude|contributing)(\\.[\\w-]+)?\\.\\w+");

  private final Path projectDir;

  public DecisionRecordFiles(Path projectDir) {
    this.projectDir = real(projectDir.toAbsolutePath().normalize());
  }

  @Override
  public Folder read(String folder) {
    Path root = locate(folder);
    List<DecisionRecord> records = new ArrayList<>();
    List<Skipped> skipped = new ArrayList<>();
    for (Path file : filesBelow(root)) {
      read(root, file, records::add)
          .ifPresent(cause -> skipped.add(new Skipped(shown(file), cause)));
    }
    return new Folder(shown(root), records, skipped);
  }

  @Override
  public boolean exists(String file) {
    try {
      return Files.exists(projectDir.resolve(file), LinkOption.NOFOLLOW_LINKS);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /** Hands over the file's record, or returns why it has none. */
  private Optional<Cause> read(Path root, Path file, Consumer<DecisionRecord> found) {
    String below = slashed(root.relativize(file));
    if (Files.isSymbolicLink(file)) {
      return Optional.of(Cause.LINK);
    } else if (!MARKUP.matcher(below).matches()) {
      return Optional.of(Files.isDirectory(file) ? Cause.UNREADABLE : Cause.NOT_MARKDOWN);
    } else if (TEMPLATE.matcher(below).matches()) {
      return Optional.of(Cause.TEMPLATE);
    } else if (INDEX.matcher(below).matches()) {
      return Optional.of(Cause.INDEX);
    }
    try {
      String text = TextFile.read(file, MAX_BYTES).orElse(TextFile.EMPTY).text();
      RecordReader reader =
          new RecordReader(shown(file), folders(root, file), asMarkdown(below, text));
      if (reader.isTemplate()) {
        return Optional.of(Cause.TEMPLATE);
      } else if (!reader.statesDecision()) {
        boolean index =
            !reader.hasStatus() && INDEX.matcher(file.getFileName().toString()).matches();
        return Optional.of(index ? Cause.INDEX : Cause.NO_DECISION);
      }
      found.accept(reader.record());
      return Optional.empty();
    } catch (RefusedFileException e) {
      return Optional.of(cause(e.reason()));
    } catch (IOException e) {
      return Optional.of(Cause.UNREADABLE);
    }
  }

  private static String asMarkdown(String file, String text) {
    return switch (file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "rst" -> RestructuredText.asMarkdown(text);
      case "adoc", "asciidoc" -> AsciiDoc.asMarkdown(text);
      default -> text;
    };
  }

  /** A folder such as {@code rejected} gives its records their status. */
  private static List<String> folders(Path root, Path file) {
    return IntStream.range(Math.max(0, root.getNameCount() - 1), file.getNameCount() - 1)
        .mapToObj(i -> file.getName(i).toString())
        .toList();
  }

  private static Cause cause(RefusedFileException.Reason reason) {
    return switch (reason) {
      case LINK -> Cause.LINK;
      case NOT_A_FILE -> Cause.NOT_MARKDOWN;
      case TOO_LARGE -> Cause.TOO_LARGE;
      case UNKNOWN_ENCODING -> Cause.NOT_TEXT;
    };
  }

  private Path locate(String folder) {
    try {
      Path root = real(projectDir.resolve(folder).normalize());
      if (!folder.isBlank() && Files.isDirectory(root)) {
        return root;
      }
    } catch (InvalidPathException e) {
      throw noFolder(folder);
    }
    throw noFolder(folder);
  }

  private static CairnException noFolder(String folder) {
    return CairnException.refused(
        Message.of(
            "\"{0}\" is not a folder. Name the one that holds the decision records, such as docs/adr.",
            Text.excerpt(folder, 200)));
  }

  /** Hidden folders belong to tools. A folder that cannot be opened is listed like a file. */
  private List<Path> filesBelow(Path root) {
    List<Path> files = new ArrayList<>();
    try {
      Files.walkFileTree(
          root,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path dir, BasicFileAttributes attributes) {
              boolean hidden = !dir.equals(root) && dir.getFileName().toString().startsWith(".");
              return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              files.add(file);
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) {
              files.add(file);
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new CairnException(
          CairnException.Code.STORAGE,
          Message.of("Cannot list {0}. Check its permissions.", shown(root)),
          e);
    }
    files.sort(Comparator.comparing(this::shown));
    return files;
  }

  private String shown(Path path) {
    boolean sameDrive = Objects.equals(path.getRoot(), projectDir.getRoot());
    String shown = slashed(sameDrive ? projectDir.relativize(path) : path);
    return shown.isEmpty() ? "." : shown;
  }

  private static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path;
    }
  }
}
