package dev.cairn.store.markdown.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.ProjectIndex;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.store.markdown.text.Saving;
import dev.cairn.testkit.ProjectIndexContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonProjectIndexTest implements ProjectIndexContract {
  @TempDir Path home;

  @Override
  public ProjectIndex open() {
    return new JsonProjectIndex(home);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'/code/pay': 'pay-gw'}",
        "{'pay-gw': '/code/pay'}",
        "{'version': 1, '/code/pay': 'pay-gw'}",
        "{'version': 1, 'projects': {'/code/pay': 'pay-gw'}}",
        "{'paths': {'/code/pay': {'slug': 'pay-gw'}}}",
        "{'projects': {'pay-gw': {'path': '/code/pay', 'created': '2026-03-01'}}}",
        "{'projects': {'pay-gw': {'paths': ['/code/pay']}}}",
        "{'projects': [{'slug': 'pay-gw', 'root': '/code/pay'},]}",
        "[{'slug': 'pay-gw', 'path': '/code/pay'}]"
      })
  void anotherToolsIndexIsReadAndKeptBesideTheNewOne(String shape) throws IOException {
    String json = shape.replace('\'', '"');
    Files.writeString(index(), json);

    Registration added = open().register("/code/shop", "shop", StoreKind.REPO);

    assertThat(open().list())
        .containsExactly(new Registration("pay-gw", "pay-gw", "/code/pay", StoreKind.HOME), added);
    assertThat(home.resolve("index.original.json")).hasContent(json);
  }

  @ParameterizedTest
  @EnumSource
  void itReadsAlikeHoweverItWasSaved(Saving saving) throws IOException {
    Files.write(index(), saving.bytes("{\n\"/工作/支付网关\": \"支付网关\"\n}\n"));

    assertThat(open().list()).extracting(Registration::path).containsExactly("/工作/支付网关");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"/code/pay\": ",
        "42",
        "{\"count\": 3}",
        "<<<<<<< HEAD\n{}",
        "{\"/a\": \"a\", \"/a\": \"b\"}"
      })
  void anIndexThatCannotBeReadIsNamedAndNeverOverwritten(String text) throws IOException {
    Files.writeString(index(), text);

    assertThatThrownBy(() -> open().register("/code/shop", "shop", StoreKind.HOME))
        .isInstanceOf(CairnException.class)
        .hasMessageContaining(index().toString());
    assertThat(index()).hasContent(text);
  }

  @Test
  void aNewerIndexIsRefusedByItsVersion() throws IOException {
    Files.writeString(index(), "{\"format_version\": 7, \"projects\": []}");

    assertThatThrownBy(open()::list).hasMessageContaining("format version 7");
  }

  @Test
  void unknownKeysAndUnsafeRowsAreKeptButNeverUsed() throws IOException {
    Files.writeString(
        index(),
        "{\"theme\": \"dark\", \"projects\": [{\"slug\": \"../x\", \"path\": \"/x\", \"tag\": 1.10}]}");

    Registration added = open().register("/code/shop", "shop", StoreKind.HOME);

    assertThat(open().list()).containsExactly(added);
    assertThat(index()).content().contains("\"theme\": \"dark\"", "\"../x\"", "\"tag\": 1.10");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void aPurgeFollowsNoLink(@TempDir Path elsewhere) throws IOException {
    Path precious = Files.writeString(elsewhere.resolve("precious"), "keep");
    open().register("/code/holds", "holds", StoreKind.HOME);
    open().register("/code/is", "is", StoreKind.HOME);
    Files.createSymbolicLink(home.resolve("projects/holds/link"), elsewhere);
    Files.delete(home.resolve("projects/is"));
    Files.createSymbolicLink(home.resolve("projects/is"), elsewhere);

    open().purge("holds");
    open().purge("is");

    assertThat(home.resolve("projects")).isEmptyDirectory();
    assertThat(precious).hasContent("keep");
  }

  private Path index() {
    return home.resolve("index.json");
  }
}
