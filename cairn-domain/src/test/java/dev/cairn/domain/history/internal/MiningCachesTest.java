package dev.cairn.domain.history.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.history.Progress;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MiningCachesTest {
  private final InMemoryHistory repo = new InMemoryHistory();

  @BeforeEach
  void makeEveryKindOfLessonAndOverturnSome() {
    IntStream.range(0, 12).forEach(n -> repo.write("a/part" + n + ".js", "part(" + n + ");\n"));
    repo.write("npm.deps", "own shop\nmoment\nlodash\ndev karma").commit("Start");
    repo.write("npm.deps", "own shop\ndayjs").commit("Replace moment with dayjs\n\n它太大了");
    repo.write("npm.deps", "own shop\ndayjs\nlodash").commit("Bring lodash back");
    repo.revert(repo.write("cache.js", "cache(prices);\n").commit("Cache prices"), "It leaks.");
    repo.revert(repo.revert(repo.write("menu.js", "animate(menu);\n").commit("Animate"), ""), "");
    IntStream.range(0, 12).forEach(n -> repo.move("a/part" + n + ".js", "b/part" + n + ".js"));
    repo.commit("Move the parts");
    IntStream.range(0, 12).forEach(n -> repo.move("b/part" + n + ".js", "c/part" + n + ".js"));
    repo.commit("Move them again");
  }

  @Test
  void theLessonsComeBackEqual() {
    Mined mined = new Mined(repo);
    MinedLessons written = mined.learned();

    assertThat(written.lessons()).hasSizeGreaterThan(2);
    assertThat(written.reversals().reverts()).isNotEmpty();
    assertThat(written.reversals().moves()).isNotEmpty();
    assertThat(mined.miner().cached()).contains(written);
  }

  @Test
  void theMiningStateComesBackWhole() {
    MiningState state = new MiningState().readOn(repo.open().orElseThrow(), Progress.NONE);

    assertThat(MiningState.CODEC.decode(MiningState.CODEC.encode(state)))
        .usingRecursiveComparison()
        .isEqualTo(state);
  }
}
