package dev.cairn.hosts.setup;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.ConfigFile;
import dev.cairn.hosts.edit.Receipts;
import dev.cairn.hosts.host.Addition;
import dev.cairn.hosts.host.Installation;
import dev.cairn.hosts.setup.SetupStep.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** One run of install or uninstall over the hosts' files. A file that fails stops no other. */
final class SetupRun {

  private final Receipts receipts;
  private final boolean dryRun;
  private final PendingFiles files;
  private final List<SetupStep> steps = new ArrayList<>();

  SetupRun(Receipts receipts, boolean dryRun) {
    this.dryRun = dryRun;
    this.receipts = receipts;
    this.files = new PendingFiles(receipts);
  }

  void install(Installation at) {
    at.additions().forEach(each -> attempt(at, each, (file, step) -> add(each, file, step)));
    extension(at).ifPresent(extension -> steps.add(extension.install()));
  }

  /** {@code staying} are the other hosts, which may share a file with this one. */
  void uninstall(Installation at, List<Installation> staying) {
    for (Addition addition : at.additions()) {
      attempt(at, addition, (file, unchanged) -> remove(addition, file, unchanged, staying));
    }
    extension(at).ifPresent(extension -> steps.add(extension.uninstall()));
  }

  private Optional<EditorExtension> extension(Installation at) {
    return at.host()
        .profile()
        .editorCommand()
        .map(command -> new EditorExtension(at, command, receipts, dryRun));
  }

  SetupReport report(List<Message> notes) {
    List<String> diff = new ArrayList<>();
    if (dryRun) {
      files.changed().forEach(file -> diff.addAll(file.diff()));
    }
    return new SetupReport(dryRun, List.copyOf(steps), notes, String.join("\n", diff));
  }

  /** {@code roots} are the folders that stay even when they are left empty. */
  void save(Set<Path> roots) {
    for (ConfigFile file : files.changed()) {
      try {
        file.save(roots);
      } catch (IOException e) {
        String target = file.path().toString();
        steps.replaceAll(
            step -> step.target().equals(target) ? step.but(Status.FAILED, refusal(e)) : step);
      }
    }
  }

  static Message refusal(IOException e) {
    return Message.of(
        "The file system refused ({0}: {1}). Check the path and its permissions.",
        e.getClass().getSimpleName(), String.valueOf(e.getMessage()));
  }

  private SetupStep add(Addition addition, ConfigFile file, SetupStep unchanged) {
    if (addition.needless().isPresent()) {
      return unchanged.but(Status.SKIPPED, addition.needless().get());
    }
    boolean changed = file.add(addition.edit());
    users(addition, file).add(unchanged.installation().host().spelling());
    return changed ? unchanged.as(Status.ADDED) : unchanged;
  }

  private SetupStep remove(
      Addition addition, ConfigFile file, SetupStep unchanged, List<Installation> staying) {
    AdditionUsers users = users(addition, file);
    users.remove(unchanged.installation().host().spelling());
    if (!file.holds(addition.edit())) {
      return unchanged;
    }
    Optional<String> other =
        users.all().stream().findFirst().or(() -> evidentUser(addition, staying));
    if (other.isPresent()) {
      return unchanged.but(Status.SKIPPED, AdditionUsers.stillNeeded(other.get()));
    }
    file.remove(addition.edit());
    return unchanged.as(Status.REMOVED);
  }

  /**
   * A host that a teammate installed has no receipt here, but all its additions are in the project.
   */
  private Optional<String> evidentUser(Addition shared, List<Installation> staying) {
    for (Installation at : staying) {
      List<Addition> additions = PendingFiles.neededAdditions(at);
      if (additions.size() > 1
          && additions.stream().anyMatch(shared::overlaps)
          && additions.stream().allMatch(files::hold)) {
        return Optional.of(at.host().spelling());
      }
    }
    return Optional.empty();
  }

  private void attempt(
      Installation at, Addition addition, BiFunction<ConfigFile, SetupStep, SetupStep> change) {
    SetupStep untouched = SetupStep.unchanged(at, addition.kind(), addition.file());
    try {
      ConfigFile file = files.of(addition);
      steps.add(change.apply(file, SetupStep.unchanged(at, addition.kind(), file.path())));
    } catch (CairnException e) {
      steps.add(untouched.but(Status.FAILED, e.explanation()));
    } catch (IOException e) {
      steps.add(untouched.but(Status.FAILED, refusal(e)));
    }
  }

  private AdditionUsers users(Addition addition, ConfigFile file) {
    return new AdditionUsers(receipts.of(file.path()), addition.kind());
  }
}
