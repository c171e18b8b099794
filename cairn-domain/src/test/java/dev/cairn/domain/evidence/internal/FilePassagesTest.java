package dev.cairn.domain.evidence.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.evidence.Evidence;
import dev.cairn.domain.evidence.Passage;
import dev.cairn.domain.source.ProjectFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class FilePassagesTest {
  private static final String WARNING = "Never retry here, because it charges twice";

  private final Map<String, String> texts =
      new TreeMap<>(Map.of("a.js", WARNING, "b.js", WARNING + " 付款"));
  private final List<String> read = new ArrayList<>();

  @Test
  void aLaterScanReadsOnlyWhatChanged() {
    FilePassages first = new FilePassages();
    update(first);
    FilePassages later = FilePassages.CODEC.decode(FilePassages.CODEC.encode(first));
    read.clear();

    texts.remove("a.js");
    texts.put("c.js", WARNING + " again");
    update(later);

    assertThat(read).containsExactly("c.js");
    assertThat(later.all()).extracting(it -> it.place().cite()).containsExactly("b.js:1", "c.js:1");
  }

  @Test
  void aHugeFileIsSkipped() {
    texts.put("huge.js", WARNING + " ".repeat(1 << 20));
    FilePassages passages = new FilePassages();

    update(passages);

    assertThat(passages.all()).extracting(it -> it.place().file()).containsExactly("a.js", "b.js");
  }

  @Test
  void cachedEvidenceGivesEachPassageBackByPositionIdAndFile() {
    FilePassages passages = new FilePassages();
    update(passages);
    Passage second = passages.all().get(1);

    Evidence cached = new EvidenceCodec(EvidenceCodec.encode(passages.all()));

    assertThat(cached.passages()).isEqualTo(passages.all());
    assertThat(cached.withId(second.id())).contains(second);
    assertThat(cached.inFile("b.js")).containsExactly(second);
    assertThat(cached.revision())
        .isNotEqualTo(new EvidenceCodec(EvidenceCodec.encode(List.of(second))).revision());
  }

  private void update(FilePassages passages) {
    passages.update(new Files(), () -> List.of(new WholeFile()));
  }

  private static final class WholeFile implements PassageReader {
    @Override
    public boolean reads(String path) {
      return true;
    }

    @Override
    public List<Passage> read(String path, String text) {
      return List.of(Passage.inFile(Passage.Source.COMMENT, path, 1, "", text));
    }
  }

  private final class Files implements ProjectFiles {
    @Override
    public String revision() {
      return texts.toString();
    }

    @Override
    public List<String> paths() {
      return List.copyOf(texts.keySet());
    }

    @Override
    public Map<String, String> versions() {
      return texts;
    }

    @Override
    public Optional<String> read(String path) {
      read.add(path);
      return Optional.ofNullable(texts.get(path));
    }
  }
}
