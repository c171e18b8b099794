package dev.cairn.cli.agent;

import dev.cairn.cli.agent.edit.ConfigFile;
import dev.cairn.cli.agent.edit.Receipts;
import dev.cairn.cli.agent.host.Part;
import dev.cairn.cli.agent.host.Site;
import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** One run of install or uninstall over the hosts' files. A file that fails stops no other. */
final class SetupRun {

  private final Receipts receipts;
  private final boolean dryRun;
  private final Drafts drafts;
  private final List<Step> steps = new ArrayList<>();

  SetupRun(Receipts receipts, boolean dryRun) {
    this.dryRun = dryRun;
    this.receipts = receipts;
    this.drafts = new Drafts(receipts);
  }

  void install(Site site) {
    for (Part part : site.parts()) {
      attempt(site, part, (file, unchanged) -> add(part, file, unchanged));
    }
    if (site.host().takesExtension()) {
      steps.add(new EditorExtension(site, receipts, dryRun).install());
    }
  }

  /** {@code staying} are the other hosts, which may share a file with this one. */
  void uninstall(Site site, List<Site> staying) {
    for (Part part : site.parts()) {
      attempt(site, part, (file, unchanged) -> remove(part, file, unchanged, staying));
    }
    if (site.host().takesExtension()) {
      steps.add(new EditorExtension(site, receipts, dryRun).uninstall());
    }
  }

  SetupReport report(List<Message> notes) {
    return new SetupReport(dryRun, List.copyOf(steps), notes, dryRun ? diff() : "");
  }

  private String diff() {
    return drafts.changed().stream()
        .flatMap(file -> file.diff().stream())
        .collect(Collectors.joining("\n"));
  }

  /** {@code roots} are the folders that stay even when they are left empty. */
  void save(Set<Path> roots) {
    for (ConfigFile file : drafts.changed()) {
      try {
        file.save(roots);
      } catch (IOException e) {
        String target = file.path().toString();
        steps.replaceAll(
            step -> step.target().equals(target) ? step.but(Step.Status.FAILED, refusal(e)) : step);
      }
    }
  }

  static Message refusal(IOException e) {
    return Message.of(
        "The file system refused ({0}: {1}). Check the path and its permissions.",
        e.getClass().getSimpleName(), String.valueOf(e.getMessage()));
  }

  private Step add(Part part, ConfigFile file, Step unchanged) {
    if (part.needless().isPresent()) {
      return unchanged.but(Step.Status.SKIPPED, part.needless().get());
    }
    boolean changed = file.add(part.edit());
    users(part, file).add(unchanged.site().host().name());
    return changed ? unchanged.as(Step.Status.ADDED) : unchanged;
  }

  private Step remove(Part part, ConfigFile file, Step unchanged, List<Site> staying) {
    Users users = users(part, file);
    users.remove(unchanged.site().host().name());
    if (!file.holds(part.edit())) {
      return unchanged;
    }
    Optional<String> other = users.all().stream().findFirst().or(() -> evidentUser(part, staying));
    if (other.isPresent()) {
      return unchanged.but(Step.Status.SKIPPED, Users.stillNeeded(other.get()));
    }
    file.remove(part.edit());
    return unchanged.as(Step.Status.REMOVED);
  }

  /** A host that a teammate installed has no receipt here, but all its parts are in the project. */
  private Optional<String> evidentUser(Part shared, List<Site> staying) {
    for (Site site : staying) {
      List<Part> parts = Drafts.neededParts(site);
      if (parts.size() > 1
          && parts.stream().anyMatch(shared::overlaps)
          && parts.stream().allMatch(drafts::hold)) {
        return Optional.of(site.host().name());
      }
    }
    return Optional.empty();
  }

  private void attempt(Site site, Part part, BiFunction<ConfigFile, Step, Step> change) {
    Step untouched = Step.unchanged(site, part.kind(), part.file());
    try {
      ConfigFile file = drafts.of(part);
      steps.add(change.apply(file, Step.unchanged(site, part.kind(), file.path())));
    } catch (CairnException e) {
      steps.add(untouched.but(Step.Status.FAILED, e.explanation()));
    } catch (IOException e) {
      steps.add(untouched.but(Step.Status.FAILED, refusal(e)));
    }
  }

  private Users users(Part part, ConfigFile file) {
    return new Users(receipts.of(file.path()), part.kind());
  }
}
