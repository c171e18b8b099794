package dev.cairn.hosts.setup;

import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.Receipts;
import dev.cairn.hosts.host.Addition;
import dev.cairn.hosts.host.Installation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * The VS Code extension, which travels in Cairn's jar and is handed to the {@code code} command.
 */
final class EditorExtension {

  private static final String ID = "cairn.cairn";

  private static final String BUILD = "build";

  private final Installation installation;
  private final String command;
  private final Map<String, String> notes;
  private final AdditionUsers users;
  private final SetupStep unchanged;
  private final boolean dryRun;

  EditorExtension(Installation installation, String command, Receipts receipts, boolean dryRun) {
    this.installation = installation;
    this.command = command;
    this.notes = receipts.of(ID);
    this.users = new AdditionUsers(notes, Addition.Kind.EXTENSION);
    this.unchanged = SetupStep.unchanged(installation, Addition.Kind.EXTENSION, ID);
    this.dryRun = dryRun;
  }

  /** One that the user installed is left to the user. */
  SetupStep install() {
    if (installation.machine().find(command).isEmpty()) {
      return withoutCode();
    }
    byte[] vsix = vsix();
    String build = Integer.toHexString(Arrays.hashCode(vsix));
    boolean present = dryRun ? notes.containsKey(BUILD) : isListed();
    if (present && notes.getOrDefault(BUILD, build).equals(build)) {
      if (notes.containsKey(BUILD)) {
        users.add(installation.base().toString());
      }
      return unchanged;
    } else if (!dryRun && !installFrom(vsix)) {
      return failed("--install-extension");
    }
    notes.put(BUILD, build);
    users.add(installation.base().toString());
    return unchanged.as(SetupStep.Status.ADDED);
  }

  SetupStep uninstall() {
    users.remove(installation.base().toString());
    if (!notes.containsKey(BUILD)) {
      return unchanged;
    } else if (!users.all().isEmpty()) {
      return unchanged.but(SetupStep.Status.SKIPPED, AdditionUsers.stillNeeded(users.all().get(0)));
    } else if (installation.machine().find(command).isEmpty()) {
      return withoutCode();
    } else if (!dryRun && isListed() && !succeeds("--uninstall-extension", ID)) {
      return failed("--uninstall-extension");
    }
    notes.remove(BUILD);
    return unchanged.as(SetupStep.Status.REMOVED);
  }

  private boolean installFrom(byte[] vsix) {
    try {
      Path file = Files.write(Files.createTempFile("cairn-", ".vsix"), vsix);
      boolean installed = succeeds("--install-extension", file.toString(), "--force");
      Files.delete(file);
      return installed;
    } catch (IOException e) {
      return false;
    }
  }

  private boolean isListed() {
    return installation.machine().run(command, "--list-extensions").orElse(List.of()).contains(ID);
  }

  private boolean succeeds(String... arguments) {
    return installation.machine().run(command, arguments).isPresent();
  }

  private SetupStep withoutCode() {
    return unchanged.but(
        SetupStep.Status.SKIPPED, Message.of("`code` is not on PATH. Add it and run this again."));
  }

  private SetupStep failed(String option) {
    return unchanged.but(
        SetupStep.Status.FAILED,
        Message.of(
            "`code {0}` failed. Check that VS Code is 1.101 or newer.", Message.verbatim(option)));
  }

  private static byte[] vsix() {
    try (InputStream in = EditorExtension.class.getResourceAsStream("cairn.vsix")) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
