package dev.cairn.domain.adr.internal;

import dev.cairn.domain.adr.internal.DecisionRecord.Standing;
import dev.cairn.domain.text.internal.Glob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How the records of a folder refer to each other, by file or by number. */
final class RecordLinks {

  /** Records whose names start alike up to the number are one series. A date is no number. */
  private static final Pattern NUMBERED =
      Pattern.compile(
          "(?s)((?:.*/)?(?:[^/\\d]*[-_ ]|(?i:adr|rfc))?)0*(\\d{1,5})(?!\\d|-\\d\\d-\\d)(?!\\.\\d)[^/]*+");

  private final List<DecisionRecord> records;
  private final Map<String, List<DecisionRecord>> byNumber = new HashMap<>();
  private final Map<String, DecisionRecord> successors = new HashMap<>();

  RecordLinks(List<DecisionRecord> records) {
    this.records = records;
    for (DecisionRecord record : records) {
      numberOf(record)
          .ifPresent(
              number -> byNumber.computeIfAbsent(number, unused -> new ArrayList<>()).add(record));
    }
    for (DecisionRecord record : records) {
      // The old record often still says "accepted" when a newer one has taken its place.
      if (record.standing() == Standing.ACCEPTED || record.standing().isRetired()) {
        named(record.supersedes(), record)
            .forEach(old -> successors.putIfAbsent(old.file(), record));
      }
      named(record.supersededBy(), record)
          .findFirst()
          .ifPresent(next -> successors.put(record.file(), next));
    }
  }

  Optional<DecisionRecord> successorOf(DecisionRecord record) {
    return Optional.ofNullable(successors.get(record.file()));
  }

  /** The first record with the same number, unless this is the first. */
  Optional<DecisionRecord> namesakeOf(DecisionRecord record) {
    return numberOf(record)
        .map(byNumber::get)
        .map(alike -> alike.get(0))
        .filter(first -> !first.equals(record));
  }

  private Stream<DecisionRecord> named(List<String> names, DecisionRecord from) {
    return names.stream()
        .flatMap(name -> find(name, from).stream())
        .filter(other -> !other.equals(from));
  }

  /** A name that fits several records names none: retiring the wrong one would lose it. */
  private Optional<DecisionRecord> find(String name, DecisionRecord from) {
    Matcher own = NUMBERED.matcher(from.file());
    Matcher number = Pattern.compile("(?i)(?:adr-?)?0*(\\d++)").matcher(name);
    if (number.matches() && own.matches()) {
      return only(byNumber.getOrDefault(own.group(1) + number.group(1), List.of()));
    }
    String wanted =
        stem(name.replaceFirst("[#?].*", "").replace("%20", " ").replaceFirst("/$", ""));
    List<DecisionRecord> alike =
        records.stream().filter(other -> stem(other.file()).equals(wanted)).toList();
    return only(alike)
        .or(
            () ->
                only(
                    alike.stream()
                        .filter(
                            other -> !name.contains("/") && folderOf(other).equals(folderOf(from)))
                        .toList()));
  }

  private static Optional<DecisionRecord> only(List<DecisionRecord> found) {
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  private static Optional<String> numberOf(DecisionRecord record) {
    Matcher name = NUMBERED.matcher(record.file());
    return name.matches() ? Optional.of(name.group(1) + name.group(2)) : Optional.empty();
  }

  /** A link may lead to the rendered page, which has another extension or none. */
  private static String stem(String path) {
    return Glob.fileName(path.replaceFirst("(?i)/(readme|index)\\.\\w++$", ""))
        .replaceFirst("\\.[a-z]++$", "");
  }

  private static String folderOf(DecisionRecord record) {
    return record.file().substring(0, record.file().lastIndexOf('/') + 1);
  }
}
