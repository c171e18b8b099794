package dev.cairn.ports.result;

import dev.cairn.domain.aging.Flag;
import dev.cairn.domain.memory.Entry;
import dev.cairn.domain.stage.Stage;
import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.trust.StagedEntry;
import java.util.List;

/**
 * What a scan changed in the store.
 *
 * @param cachedOnly how many lessons stay in the cache, to be served when a task names them
 */
public record ScanResult(
    int commits,
    List<Entry> written,
    List<StagedEntry> staged,
    List<Flag> retired,
    int cachedOnly,
    Stage stage,
    List<Message> warnings)
    implements JsonForm {

  @Override
  public Tree json() {
    return new Tree()
        .put("commits", commits)
        .put("written", written.stream().map(EntryList::row).toList())
        .put("staged", staged.stream().map(StagedEntry::id).toList())
        .put("retired", retired)
        .put("cached_only", cachedOnly)
        .put("stage", StageResult.brief(stage))
        .putIfAny("warnings", warnings);
  }
}
