package dev.cairn.cli.learn;

import dev.cairn.cli.shell.Output;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.trail.PastFile;
import dev.cairn.ports.ProjectMemory;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** {@code cairn learn --past}. It speaks on stderr, since what follows may be JSON. */
final class PastRun {
  private PastRun() {}

  static void takeIn(ProjectMemory memory, Output output) {
    List<PastFile> files = memory.pastSessions();
    if (files.isEmpty()) {
      output.remark(Message.of("No agent has transcripts or memory notes of this project here."));
      return;
    }
    files.stream()
        .collect(Collectors.groupingBy(PastFile::agent, TreeMap::new, Collectors.toList()))
        .forEach((agent, own) -> output.remark(announce(agent, own)));
    output.remark(memory.takeIn(files).done());
  }

  private static Message announce(String agent, List<PastFile> files) {
    long notes = files.stream().filter(file -> file.kind() == PastFile.Kind.NOTE).count();
    long kilobytes = (files.stream().mapToLong(PastFile::bytes).sum() + 1023) / 1024;
    return Message.of(
        "Reading what {0} has of this project, in {1}. Transcripts: {2}, memory notes: {3} ({4} KB).",
        agent, commonFolder(files), files.size() - notes, notes, kilobytes);
  }

  private static String commonFolder(List<PastFile> files) {
    List<Path> paths = files.stream().map(file -> Path.of(file.location())).toList();
    for (Path folder = paths.get(0).getParent(); folder != null; folder = folder.getParent()) {
      Path candidate = folder;
      if (paths.stream().allMatch(path -> path.startsWith(candidate))) {
        return folder.toString();
      }
    }
    return paths.get(0).toString();
  }
}
