package dev.cairn.hosts.edit;

import java.util.List;
import java.util.Map;

/**
 * One addition to the text of a settings file. Adding twice changes nothing, and removing gives the
 * earlier text back. Text that is not understood is refused with a {@code CairnException}.
 *
 * <p>Removing also takes away the containers that it leaves empty. The {@code notes}, which are
 * kept from one run to the next, tell of the ones that were there before and must stay.
 */
public interface Edit {

  /** The text, or the least that a file of this kind must hold if the text holds less. */
  default String open(String text) {
    return text;
  }

  /** Adds to opened text, or brings an earlier addition up to date. */
  String add(String text, Map<String, String> notes);

  String remove(String text, Map<String, String> notes);

  /** The programs that the addition starts, as the text now spells them. */
  default List<String> programs(String text) {
    return List.of();
  }

  /** Whether the file is run rather than read. */
  default boolean isScript() {
    return false;
  }
}
