package dev.cairn.domain.text.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
  @ParameterizedTest
  @CsvSource({
    "src, src/pay/refund.js, true",
    "src, src2/pay.js, false",
    "pay.js, src/pay.js, false",
    "./src/, src, true",
    "src\\pay, src/pay/refund.js, true",
    "*.js, pay.js, true",
    "*.js, src/pay/refund.js, true",
    "*.js, pay.json, false",
    "src/*.js, src/pay.js, true",
    "src/*.js, src/pay/refund.js, false",
    "src/*, src/pay/refund.js, true",
    "src/**/*.js, src/pay.js, true",
    "src/**/*.js, src/a/b/pay.js, true",
    "src/**/pay.js, src/repay.js, false",
    "src/**.js, src/a/pay.js, true",
    "v?/api, v2/api, true",
    "v?/api, v10/api, false",
    "a/b?c, a/b/c, false",
    "文档/*.md, 文档/说明.md, true",
    "app/[id]/*, app/[id]/page.js, true"
  })
  void matchesAPathAndWhatLiesBelowIt(String pattern, String path, boolean matches) {
    assertThat(Glob.of(pattern).matches(path)).isEqualTo(matches);
  }

  /** A matcher that backtracks would never finish this. */
  @Test
  void survivesAPatternThatIsMadeToHang() {
    assertThat(Glob.of("*a".repeat(100) + "b").matches("a".repeat(1000))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "src/a..b, true",
    "..hidden, true",
    "../src, false",
    "src/../.., false",
    "/etc, false",
    "C:/code, false"
  })
  void knowsWhatLeavesItsFolder(String path, boolean inside) {
    assertThat(Glob.staysInside(path)).isEqualTo(inside);
  }
}
