package dev.cairn.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.knuddels.jtokkit.Encodings;
import com.knuddels.jtokkit.api.Encoding;
import com.knuddels.jtokkit.api.EncodingType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class O200kTokenCounterTest {
  private static final Encoding JTOKKIT =
      Encodings.newLazyEncodingRegistry().getEncoding(EncodingType.O200K_BASE);

  /** Pieces that lie on either side of every rule by which the encoding splits text. */
  private static final List<String> FRAGMENTS =
      List.of(
          " ",
          "  ",
          "\n",
          "\r\n",
          "\t",
          "\u00a0",
          "\u3000",
          "\u0085",
          "\u001c",
          "'s",
          "'LL",
          "'",
          "the",
          "HTTP",
          "Server",
          "ǅ",
          "ʰ",
          "\u0301",
          "é",
          "7",
          "2024",
          "½",
          "/",
          "\":\"",
          "},{",
          "…",
          "认证",
          "重构模块",
          "。",
          "テスト",
          "한글",
          "Привет",
          "😀",
          "𠀀",
          "𝒜",
          "<|endoftext|>");

  @TempDir Path folder;

  @Test
  void countsWhatJtokkitCounts() {
    O200kTokenCounter counter = new O200kTokenCounter(folder);
    Random random = new Random(1);
    for (int round = 0; round < 20_000; round++) {
      String text = randomText(random);

      assertThat(counter.count(text)).as(text).isEqualTo(JTOKKIT.countTokensOrdinary(text));
    }
    for (String text : List.of("", "a".repeat(3000), "认".repeat(1000), " ".repeat(1000) + "x")) {
      assertThat(counter.count(text)).isEqualTo(JTOKKIT.countTokensOrdinary(text));
    }
  }

  @Test
  void theTableIsWrittenOnceAndAgainOnlyWhenDamaged() throws IOException {
    Path table = folder.resolve(Vocabulary.FILE);
    assertCountsWith(folder);
    byte[] whole = Files.readAllBytes(table);
    Files.setLastModifiedTime(table, FileTime.fromMillis(0));

    assertCountsWith(folder);
    assertThat(Files.getLastModifiedTime(table).toMillis()).isZero();

    Files.write(table, Arrays.copyOf(whole, whole.length / 2));
    assertCountsWith(folder);
    assertThat(Files.size(table)).isEqualTo(whole.length);
  }

  @Test
  void countsWhereNothingCanBeWritten() throws IOException {
    assertCountsWith(Files.createFile(folder.resolve("a-file")).resolve("cache"));
  }

  private static void assertCountsWith(Path cache) {
    String text = "重构认证模块 with OAuth2 PKCE";
    assertThat(new O200kTokenCounter(cache).count(text)).isEqualTo(JTOKKIT.countTokens(text));
  }

  private static String randomText(Random random) {
    StringBuilder text = new StringBuilder();
    for (int parts = random.nextInt(12); parts > 0; parts--) {
      if (random.nextInt(6) == 0) {
        text.appendCodePoint(random.nextInt(Character.MIN_SURROGATE));
      } else {
        text.append(FRAGMENTS.get(random.nextInt(FRAGMENTS.size())));
      }
    }
    return text.toString();
  }
}
