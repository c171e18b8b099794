package dev.cairn.store.markdown.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class HomeSlipsTest extends HomeStoreFixture {
  @Test
  void aMisspeltColumnIsNamedAndOneOfTheWritersOwnIsNot() throws IOException {
    type(
        DECISIONS,
        "| Date | Decision | Reasn | Rejected | Owner |\n|-|-|-|-|-|\n| | REST | simple | | ops |\n");

    assertThat(slips())
        .containsExactly("1: The column \"Reasn\" is not read. Name it \"reason\" if it is that.");
  }

  @Test
  void aGotchaWithoutItsBulletIsNamedAndALegendIsNot() throws IOException {
    type(GOTCHAS, "Format: symptom → cause → fix\n\n- a → b → c\n\nslow → no index → add one\n");

    assertThat(slips()).singleElement().asString().startsWith("5: It is not read.");
  }

  @Test
  void aMisspeltKeyOfTheConfigIsNamed() throws IOException {
    type("config.json", "{\n\"trust_policy\": {\n\"L2_stage\": []}}");

    assertThat(slips())
        .singleElement()
        .asString()
        .startsWith("3: ")
        .contains("as trust_policy.L2_staged,");
  }

  @Test
  void aWesternFileStaysSoUntilItLacksACharacter() throws IOException {
    Charset western = Charset.forName("windows-1252");
    Files.writeString(folder.resolve(DECISIONS), HEADER + "| | We don’t run it | | |\n", western);

    save(decision("Größe", ""));
    assertThat(folder.resolve(DECISIONS)).content(western).contains("don’t", "Größe");

    save(decision("发件箱", ""));
    assertThat(text(DECISIONS)).contains("don’t", "Größe", "发件箱");
  }

  private List<String> slips() {
    return open().slips().stream().map(slip -> slip.line() + ": " + slip.cause()).toList();
  }
}
