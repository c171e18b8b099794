package dev.cairn.domain.project;

/**
 * A folder that Cairn knows as a project.
 *
 * @param slug names the project's home folder
 * @param path the project's folder, absolute
 */
public record Registration(String slug, String name, String path, StoreKind store) {
  public Registration at(String newPath) {
    return new Registration(slug, name, newPath, store);
  }

  public Registration with(StoreKind newStore) {
    return new Registration(slug, name, path, newStore);
  }

  public Registration withName(String newName) {
    return new Registration(slug, newName, path, store);
  }
}
