package dev.cairn.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.source.LessonSource;
import dev.cairn.domain.source.ProjectFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What every {@link LessonSource} must do. Implement it in a test class to prove a source. */
public interface LessonSourceContract {
  LessonSource source();

  /** Files from which the source learns something. */
  ProjectFiles files();

  @Test
  default void cairnTakesItsNameAndItsReports() {
    assertThat(source().name()).matches(Ids::isName, "a word of a-z, 0-9 and -");
    assertThat(source().reports(files())).isNotEmpty();
    InMemoryCairn.of().signalAll(source().reports(files()));
  }

  @Test
  default void theSameFilesTeachTheSame() {
    assertThat(source().reports(files())).isEqualTo(source().reports(files()));
    assertThat(source().revision(files())).isEqualTo(source().revision(files()));
  }

  @Test
  default void otherReportsComeWithAnotherRevision() {
    Map<String, String> damaged = new HashMap<>();
    files().paths().forEach(path -> damaged.put(path, new RandomRecords(1).text()));
    for (ProjectFiles other : List.of(new InMemoryFiles(Map.of()), new InMemoryFiles(damaged))) {
      if (!source().reports(other).equals(source().reports(files()))) {
        assertThat(source().revision(other)).isNotEqualTo(source().revision(files()));
      }
    }
  }
}
