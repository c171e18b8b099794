package dev.cairn.domain.text.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextTest {
  @Test
  void theQuickHashIsThatOfTheFoldedText() {
    Random random = new Random(1);
    String alphabet = "aZk9 \t\n\u001f-队列Ｋ　éİßﬁ";

    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(6), 0, alphabet.length())
          .forEach(at -> text.append(alphabet.charAt(at)));
      assertThat(Text.foldedHash(text.toString()))
          .as("%s", text)
          .isEqualTo(Text.fold(text.toString()).hashCode());
    }
  }

  @Test
  void normalizesEveryCharacterAsTheJdkDoes() {
    for (char c = 0; c < Character.MAX_VALUE; c++) {
      String text = "Ａ" + c + "，";
      assertThat(Text.normalize(text)).isEqualTo(Normalizer.normalize(text, Normalizer.Form.NFKC));
    }
  }
}
