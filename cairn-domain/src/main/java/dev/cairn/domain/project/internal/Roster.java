package dev.cairn.domain.project.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The index at one moment, and the rules for changing it. Each change gives the registration to
 * save, in place of any with its slug.
 *
 * @param forgotten the slugs of the home folders that no registered project has
 */
public record Roster(List<Registration> registered, List<String> forgotten) {
  public Roster {
    registered = List.copyOf(registered);
    forgotten = List.copyOf(forgotten);
  }

  public Registration register(String path, String name, StoreKind store) {
    List<String> taken = new ArrayList<>(forgotten);
    registered.forEach(project -> taken.add(project.slug()));
    return at(path)
        .orElseGet(() -> new Registration(Slugs.choose(name, path, taken), name, path, store));
  }

  public Registration reattach(String slug, String path) {
    Registration project =
        forgotten.contains(slug) ? new Registration(slug, slug, path, StoreKind.HOME) : named(slug);
    Optional<Registration> other = at(path).filter(found -> !found.slug().equals(slug));
    if (other.isPresent()) {
      throw CairnException.refused(
          Message.of(
              "{0} is already the project {1}. Run `cairn forget {1}` first.",
              Text.oneLine(path), other.get().slug()));
    }
    return project.at(path);
  }

  /** The registered project with this slug. */
  public Registration named(String slug) {
    Slugs.requireSafe(slug);
    return Lists.find(registered, project -> project.slug().equals(slug))
        .orElseThrow(
            () ->
                new CairnException(
                    CairnException.Code.NOT_FOUND,
                    Message.of(
                        "No project has the slug {0}. `cairn status --all` lists them.", slug)));
  }

  private Optional<Registration> at(String path) {
    return Lists.find(registered, project -> project.path().equals(path));
  }
}
