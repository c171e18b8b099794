package dev.cairn.hosts.transcript;

import dev.cairn.domain.trail.PastFile;
import dev.cairn.domain.trail.Step;
import dev.cairn.domain.trail.Transcripts;
import dev.cairn.hosts.host.Machine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The transcripts of the hosts on this machine.
 *
 * @param environment says where the hosts keep their files
 */
public record HostTranscripts(Map<String, String> environment) implements Transcripts {
  @Override
  public Excerpt readOn(String location, String mark) {
    return TranscriptPass.onFrom(location, mark);
  }

  @Override
  public List<PastFile> pastOf(List<String> roots, Predicate<String> isOurs) {
    Machine machine = Machine.current(environment);
    List<PastFile> files = new ArrayList<>();
    for (TranscriptFormat format : TranscriptPass.FORMATS) {
      PastSearch search = new PastSearch(TranscriptPass.title(format.host()), roots, isOurs);
      format.search(format.host().profile().folder(machine), search);
      files.addAll(search.found());
    }
    return files;
  }

  @Override
  public void readWhole(PastFile file, Consumer<Step> reader) {
    if (file.kind() == PastFile.Kind.NOTE) {
      reader.accept(new Step.Note(PastSearch.start(Path.of(file.location()))));
    } else {
      TranscriptPass.whole(file.location(), reader);
    }
  }
}
