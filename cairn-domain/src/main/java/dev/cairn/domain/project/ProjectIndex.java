package dev.cairn.domain.project;

import java.util.List;

/**
 * Keeps the list of projects. Writes are atomic, durable, and safe for threads and processes. Paths
 * compare as text, so callers resolve links first.
 *
 * <p>A slug that is not safe as a folder's name is refused as invalid input, and one that is
 * unknown is not found.
 */
public interface ProjectIndex {
  /** The registered projects, oldest first. */
  List<Registration> list();

  /** Registers a folder under a free slug. One that is registered already stays as it is. */
  Registration register(String path, String name, StoreKind store);

  /** Points a registered or forgotten slug at a folder that no other project has. */
  Registration reattach(String slug, String path);

  Registration changeStore(String slug, StoreKind store);

  /** Changes the name that is shown. The slug stays. */
  Registration rename(String slug, String name);

  /** Unregisters a project. Its home folder stays, and its slug is not given to another. */
  void forget(String slug);

  /** Unregisters a project and deletes its home folder. */
  void purge(String slug);

  /** The slugs of the home folders that no registered project has, in order. */
  List<String> forgotten();
}
