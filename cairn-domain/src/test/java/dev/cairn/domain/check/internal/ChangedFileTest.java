package dev.cairn.domain.check.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.domain.check.internal.ChangedFile.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ChangedFileTest {
  @Test
  void picksTheNewOneOfEqualLines() {
    ChangedFile file =
        ChangedFile.between("a", "a\nb\nc\nlog()\nd\n", "a\nlog()\nb\nc\nlog()\nd\n");

    assertThat(file.added()).map(Line::number).containsExactly(2);
    assertThat(file.removed()).isEmpty();
  }

  @Test
  void findsExactlyTheNewLineHoweverTheRestIsShuffledAndIndented() {
    Random random = new Random(7);
    for (int round = 0; round < 100; round++) {
      List<String> lines = new ArrayList<>(random.ints(30, 0, 9).mapToObj(n -> "x" + n).toList());
      String before = String.join("\n", lines);
      Collections.shuffle(lines, random);
      int at = random.nextInt(lines.size());
      lines.add(at, "fresh");

      ChangedFile file = ChangedFile.between("a", before, String.join("\n\t", lines));

      assertThat(file.added()).map(Line::number).containsExactly(at + 1);
      assertThat(file.removed()).isEmpty();
    }
  }
}
