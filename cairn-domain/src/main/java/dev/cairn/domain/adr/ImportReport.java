package dev.cairn.domain.adr;

import dev.cairn.domain.text.JsonForm;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an import did. Each file of the folder is in {@code records} or in {@code skipped}.
 *
 * @param warnings what concerns no file of the folder, such as an entry whose record is gone
 */
public record ImportReport(
    String folder, List<Imported> records, List<Skipped> skipped, List<Message> warnings)
    implements JsonForm {

  public ImportReport {
    records = List.copyOf(records);
    skipped = List.copyOf(skipped);
    warnings = List.copyOf(warnings);
  }

  public ImportReport withWarnings(List<Message> more) {
    return new ImportReport(
        folder, records, skipped, Stream.concat(warnings.stream(), more.stream()).toList());
  }

  public long count(Imported.Change change) {
    return records.stream().filter(record -> record.change() == change).count();
  }

  public long count(Imported.State state) {
    return records.stream().filter(record -> record.state() == state).count();
  }

  @Override
  public Tree json() {
    Tree tree = new Tree().put("folder", folder);
    for (Imported.Change change : Imported.Change.values()) {
      tree.put(change.spelling(), count(change));
    }
    return tree.put("records", records).put("skipped", skipped).putIfAny("warnings", warnings);
  }
}
