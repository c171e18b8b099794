package dev.cairn.domain.evidence;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.text.Spelled;
import java.util.List;

/**
 * Something that the repository says, found by a program.
 *
 * @param about what the text stands under or over: a heading, a line of code, or nothing
 * @param text as it was written, on one line, without comment marks and without secrets
 * @param names the packages, symbols and options that it rules out or that went with it
 * @param files the paths and globs that it holds for; none if it holds everywhere
 * @param worth how likely it is to stop a wrong proposal; only the order counts
 */
public record Passage(
    Source source,
    Place place,
    String about,
    String text,
    List<String> names,
    List<String> files,
    int worth) {

  /** In characters. A longer text is cut. */
  public static final int LONGEST_TEXT = 1200;

  /** What kind of text a passage is from. */
  public enum Source implements Spelled {
    REVERT,
    DEPENDENCY,
    COMMIT,
    PIN,
    LINT,
    COMMENT,
    CHANGELOG,
    DOC,
    INSTRUCTIONS,
    /** This and those below are private: they come from sessions, and are served to no task. */
    PROMPT,
    FAILURE,
    HOST_MEMORY;

    @Override
    public String spelling() {
      return Spelled.super.spelling().replace('_', '-');
    }
  }

  public Passage {
    names = List.copyOf(names);
    files = List.copyOf(files);
  }

  /** A passage that starts at a line of a file, counted from 1. */
  public static Passage inFile(Source source, String file, int line, String about, String text) {
    return new Passage(source, new Place(file, line, "", ""), about, text, List.of(), List.of(), 0);
  }

  /** The same in every clone, and wherever in its file the passage stands. */
  public String id() {
    String origin = place.isInFile() ? place.file() : place.commit();
    return "p"
        + Long.toUnsignedString(
            Ids.hash(
                origin
                    + "\n"
                    + (source == Source.LINT || source == Source.PIN ? about : "")
                    + text),
            Character.MAX_RADIX);
  }

  /** What there is to quote. A pin or a ban that gives no reason has only its own line. */
  public String words() {
    return text.isEmpty() ? place.lineText() : text;
  }

  /** Whether it tells of a change, which its first sentence then names. */
  public boolean tellsOfAChange() {
    return source == Source.CHANGELOG || !place.commit().isEmpty();
  }

  /** Whether it speaks of the very lines that it stands on or above. */
  public boolean guardsItsLines() {
    return source == Source.COMMENT || source == Source.PIN || source == Source.LINT;
  }

  public Passage naming(List<String> newNames) {
    return new Passage(source, place, about, text, newNames, files, worth);
  }

  public Passage holdingFor(List<String> newFiles) {
    return new Passage(source, place, about, text, names, newFiles, worth);
  }

  public Passage at(Place newPlace) {
    return new Passage(source, newPlace, about, text, names, files, worth);
  }

  public Passage ofWorth(int newWorth) {
    return new Passage(source, place, about, text, names, files, newWorth);
  }
}
