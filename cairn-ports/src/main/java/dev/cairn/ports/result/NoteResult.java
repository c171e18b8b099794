package dev.cairn.ports.result;

import dev.cairn.domain.handoff.Note;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.Optional;

/**
 * A version of NOW or STATE, if there is one.
 *
 * @param versions where the earlier versions are kept
 */
public record NoteResult(Optional<Note> note, String versions, List<Message> warnings)
    implements JsonForm {

  @Override
  public Tree json() {
    return new Tree()
        .put("text", note.map(Note::text))
        .put("written_at", note.map(Note::writtenAt))
        .put("versions", versions)
        .putIfAny("warnings", warnings);
  }
}
