package dev.cairn.store.yaml;

import dev.cairn.domain.format.EntryFormat;
import dev.cairn.domain.format.MalformedRecord;
import dev.cairn.domain.format.UnreadKey;
import dev.cairn.domain.format.internal.RecordCodec;
import dev.cairn.domain.store.Damage;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Text;
import dev.cairn.files.FileKeys;
import dev.cairn.files.MalformedText;
import dev.cairn.files.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what people typed into a store, seemingly for Cairn, that it does not read. */
final class YamlSlips {
  /** Keys whose values are no sentences, so that a comment after one cuts nothing. */
  private static final Pattern NO_PROSE =
      Pattern.compile(
          "(?s).*\\.(type|scope|status|origin|kind|level|state|domain|version|commit|override|phase|\\w+_at|hooks\\..*)|\\.id");

  private static final Pattern LEFT_BY_A_TOOL = Pattern.compile("(?is).*(~|\\.(bak|orig|swp))");
  private static final int DEEPEST = 8;

  private YamlSlips() {}

  /** The misspelt and misplaced keys of a record's text, and the sentences that a # cuts short. */
  static List<Damage> inRecord(String file, String text, RecordCodec<?> codec) {
    YamlPlaces places = YamlReader.places(text);
    List<Damage> slips = new ArrayList<>();
    for (UnreadKey key : codec.unreadKeys(YamlReader.read(text))) {
      key.advice()
          .ifPresent(advice -> slips.add(new Damage(file, places.lineOf(key.path()), advice)));
    }
    for (YamlComment comment : YamlComment.in(text)) {
      if (comment.seemsToBeText()
          && places
              .lastUpTo(comment.line())
              .filter(place -> !NO_PROSE.matcher(place.path()).matches())
              .isPresent()) {
        slips.add(
            new Damage(
                file,
                comment.line(),
                Message.of(
                    "\"{0}\" is a comment, and is not read. If it belongs to the text, put all of the text in quotes.",
                    Text.excerpt(comment.text(), 60))));
      }
    }
    slips.sort(Comparator.comparingInt(Damage::line));
    return slips;
  }

  /** The files below {@code root} that hold an entry, but whose place or name keeps it unread. */
  static List<Damage> strayEntries(Path root, Predicate<Path> isRead) {
    try (Stream<Path> files = Files.walk(root, DEEPEST)) {
      return files
          .filter(
              file ->
                  !isRead.test(file) && !isHidden(root.relativize(file)) && holdsEntry(root, file))
          .sorted()
          .map(
              file ->
                  new Damage(
                      Text.oneLine(
                          root.getFileName()
                              .resolve(root.relativize(file))
                              .toString()
                              .replace(root.getFileSystem().getSeparator(), "/")),
                      0,
                      Message.of(
                          "It is not read. An entry is a file named *.yaml, directly in {0}.",
                          root.getFileName() + "/memory/")))
          .toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of(); // A folder of the store that cannot be listed is damage, and named as that.
    }
  }

  private static boolean isHidden(Path relative) {
    for (Path step : relative) {
      if (step.toString().startsWith(".") || LEFT_BY_A_TOOL.matcher(step.toString()).matches()) {
        return true;
      }
    }
    return false;
  }

  /** Any YAML file among the entries is meant as one, and elsewhere one that reads as one. */
  private static boolean holdsEntry(Path root, Path file) {
    if (file.startsWith(root.resolve("memory")) && RecordFolder.isYaml(FileKeys.keyOf(file))) {
      return true;
    }
    try {
      EntryFormat.read(
          YamlReader.read(
              TextFile.read(file, RecordFolder.MAX_BYTES).orElse(TextFile.EMPTY).text()),
          "");
      return true;
    } catch (IOException | MalformedText | MalformedRecord e) {
      return false;
    }
  }
}
