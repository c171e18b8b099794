package dev.cairn.domain.project.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlugsTest {
  @ParameterizedTest
  @CsvSource({
    "pay-gw, pay-gw",
    "My App 2.0, my-app-2-0",
    "Café, cafe",
    "../../x, x",
    "CON, con-project",
    "支付 gateway, gateway"
  })
  void aSlugReadsLikeItsName(String name, String slug) {
    assertThat(Slugs.choose(name, "/code/x", List.of())).isEqualTo(slug);
  }

  @Test
  void namesWithoutAsciiStillDiffer() {
    assertThat(Slugs.choose("支付网关", "/code/pay-gw", List.of())).isEqualTo("pay-gw");
    assertThat(Slugs.choose("项目甲", "/项目甲", List.of()))
        .matches("project-[0-9a-f]{4}")
        .isNotEqualTo(Slugs.choose("项目乙", "/项目乙", List.of()));
  }

  @Test
  void aTakenSlugGetsItsParentFolderAndThenANumber() {
    assertThat(Slugs.choose("app", "D:\\b\\app", List.of("APP"))).isEqualTo("b-app");
    assertThat(Slugs.choose("app", "/c/b/app", List.of("app", "b-app"))).isEqualTo("app-2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", ".", "..", "../x", "a/b", "a\\b", "C:", "x ", "a\nb", "nul", "COM1.txt"})
  void whatIsNotOneFolderEverywhereIsRefused(String slug) {
    assertThatThrownBy(() -> Slugs.requireSafe(slug)).hasMessageContaining("not a project's slug");
  }

  @Test
  void anyNameGivesASafeAndFreeSlug() {
    Random random = new Random(1);
    List<String> pieces = List.of("a", "..", "/", "\\", " ", "项", "nul", "\0", "x".repeat(300));
    List<String> taken = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      String name =
          random.ints(3, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
      taken.add(Slugs.choose(name, "/" + name + "/" + name, taken));
    }

    assertThat(taken).allMatch(Slugs::isSafe).doesNotHaveDuplicates();
  }
}
