package example;

import dev.cairn.domain.signal.Report;
import dev.cairn.domain.signal.SignalType;
import dev.cairn.domain.source.LessonSource;
import dev.cairn.domain.source.ProjectFiles;
import java.util.List;

/** Learns from a tracked file in which each line is {@code what: why}. */
public final class BannedFile implements LessonSource {
  @Override
  public String name() {
    return "banned-file";
  }

  @Override
  public List<Report> reports(ProjectFiles files) {
    return files.read("BANNED.txt").stream()
        .flatMap(String::lines)
        .map(line -> line.split(":", 2))
        .filter(ban -> ban.length == 2 && !ban[0].isBlank())
        .map(ban -> Report.of(SignalType.USER_REJECTION, ban[0]).reason(ban[1]).build())
        .toList();
  }
}
