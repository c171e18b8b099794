package dev.cairn.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WindowsInputTest {
  @Test
  void aLineIsSplitAsWindowsProgramsQuoteIt() {
    assertThat(split("decide  \"继续 → REST\"\t--file *.sql \"\" "))
        .containsExactly("decide", "继续 → REST", "--file", "*.sql", "");
    assertThat(split("\\\\server\\share \"C:\\my shop\\\\\" --why=\"a b\""))
        .containsExactly("\\\\server\\share", "C:\\my shop\\", "--why=a b");
    assertThat(split("\"say \\\"no\\\"\" \"say \"\"no\"\"\" a\\\\\\\"b \"left open"))
        .containsExactly("say \"no\"", "say \"no\"", "a\\\"b", "left open");
  }

  @Test
  void realArgumentsWinOverAnInheritedLine() {
    assertThat(TypedArguments.arguments(new String[] {"boot"}, Map.of("CAIRN_ARGUMENTS", "wrap")))
        .containsExactly("boot");
  }

  @Test
  void whatIsTypedInACodePageArrivesAsUtf8() throws IOException {
    Charset codePage = Charset.forName("GBK");
    InputStream typed = new ByteArrayInputStream("太复杂\r\ny\r\n".getBytes(codePage));

    assertThat(new RecodedInput(typed, codePage)).hasBinaryContent("太复杂\ny\n".getBytes(UTF_8));
  }

  private static List<String> split(String line) {
    return TypedArguments.arguments(new String[0], Map.of("CAIRN_ARGUMENTS", line));
  }
}
