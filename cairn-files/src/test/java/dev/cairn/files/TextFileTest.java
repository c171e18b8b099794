package dev.cairn.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.cairn.files.RefusedFileException.Reason;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
  private static final String TEXT = "subject: 继续使用 REST\nreason: 团队熟悉，café\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false, UTF_8",
    "UTF-8, true, UTF_8_WITH_BOM",
    "UTF-16LE, true, UTF_16LE",
    "UTF-16BE, true, UTF_16BE",
    "GBK, false, GBK"
  })
  void aFileReadsTheSameHoweverItWasSavedAndIsSavedSoAgain(
      String charset, boolean mark, Encoding expected) {
    for (String ending : List.of("\n", "\r\n", "\r")) {
      byte[] saved =
          ((mark ? "\uFEFF" : "") + TEXT.replace("\n", ending)).getBytes(Charset.forName(charset));

      TextFile file = TextFile.decode(saved).orElseThrow();

      assertThat(file).isEqualTo(new TextFile(TEXT, expected, ending));
      assertThat(file.bytes()).isEqualTo(saved);
    }
  }

  /** Each of these was read by the released build. Statistical detectors misread the short ones. */
  @ParameterizedTest
  @ValueSource(strings = {"慢", "方案", "太复杂", "团队熟悉", "用Kafka太重了", "我們不用這個", "继续使用 REST，团队熟悉"})
  void howeverLittleChineseAFileHasItReadsAndIsSavedAsItWas(String words) {
    String text = "type: rejection\nsubject: Solr\nreason: " + words + "\n";
    for (String charset :
        List.of("GBK", "UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM")) {
      byte[] saved = text.getBytes(Charset.forName(charset));

      TextFile file = TextFile.decode(saved).orElseThrow();

      assertThat(file.text()).as(charset).isEqualTo(text);
      assertThat(file.bytes()).as(charset).isEqualTo(saved);
    }
  }

  @Test
  void mixedLineEndingsAllBecomeLineFeeds() {
    assertThat(TextFile.decode("a\r\nb\nc\rd".getBytes(UTF_8)).orElseThrow().text())
        .isEqualTo("a\nb\nc\nd");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Müller prüft",
        "café au lait",
        "Größe ändern",
        "Größe",
        "it’s “fine”",
        "We don’t run it",
        "não há solução",
        "SOLUÇÃO",
        "das 9 às 5",
        "a – b",
        "5 €",
        "£5"
      })
  void windows1252ReadsAndIsSavedSoAgain(String words) {
    byte[] saved = ("reason: " + words + "\n").getBytes(Charset.forName("windows-1252"));

    TextFile file = TextFile.decode(saved).orElseThrow();

    assertThat(file.text()).isEqualTo("reason: " + words + "\n");
    assertThat(file.bytes()).isEqualTo(saved);
  }

  @Test
  void aMixOfEncodingsOrAnotherScriptIsRefusedAndNotReadAsWestern() {
    byte[] mixed = "café, don't, won't".getBytes(UTF_8);
    mixed[10] = (byte) 0x92;
    mixed[17] = (byte) 0x92;

    assertThat(TextFile.decode(mixed)).isEmpty();
    assertThat(TextFile.decode("очень дорого".getBytes(Charset.forName("windows-1251")))).isEmpty();
  }

  @Test
  void utf8WithABadByteIsNotMistakenForGbk() {
    byte[] bytes = "继续使用接口方案".getBytes(UTF_8);
    bytes[3] = (byte) 0xB0;

    assertThat(TextFile.decode(bytes)).isEmpty();
  }

  @Test
  void aReplacementCharacterThatWasTypedIsText() {
    assertThat(TextFile.decode("a\uFFFD".getBytes(UTF_8)).map(TextFile::text)).contains("a\uFFFD");
  }

  @Test
  void aMissingFileIsEmptyAndOneAtTheLimitIsRead() throws IOException {
    assertThat(TextFile.read(folder.resolve("note"), 4)).isEmpty();
    assertThat(TextFile.read(Files.writeString(folder.resolve("note"), "1234"), 4))
        .map(TextFile::text)
        .contains("1234");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs a named pipe and a link")
  void whatIsNoSmallPlainTextFileIsRefusedWithTheReason() throws Exception {
    Path large = Files.writeString(folder.resolve("large"), "12345");
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();

    assertRefused(large, Reason.TOO_LARGE);
    assertRefused(Files.createSymbolicLink(folder.resolve("link"), large), Reason.LINK);
    assertRefused(folder, Reason.NOT_A_FILE);
    assertRefused(pipe, Reason.NOT_A_FILE);
    assertRefused(
        Files.write(folder.resolve("binary"), new byte[] {'a', -1, 0}), Reason.UNKNOWN_ENCODING);
  }

  private static void assertRefused(Path file, Reason reason) {
    assertThatExceptionOfType(RefusedFileException.class)
        .isThrownBy(() -> TextFile.read(file, 4))
        .extracting(RefusedFileException::reason)
        .isEqualTo(reason);
  }

  @Test
  void oneIdeographBeforeAnEnglishWordIsChinese() {
    assertThat(TextFile.decode("用Kafka".getBytes(Charset.forName("GBK"))).map(TextFile::text))
        .contains("用Kafka");
  }
}
