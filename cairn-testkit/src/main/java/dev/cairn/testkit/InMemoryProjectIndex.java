package dev.cairn.testkit;

import dev.cairn.domain.project.ProjectIndex;
import dev.cairn.domain.project.Registration;
import dev.cairn.domain.project.StoreKind;
import dev.cairn.domain.project.internal.Roster;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A {@link ProjectIndex} for tests. */
public final class InMemoryProjectIndex implements ProjectIndex {
  private final Map<String, Registration> bySlug = new LinkedHashMap<>();
  private final Set<String> forgotten = new TreeSet<>();

  @Override
  public synchronized List<Registration> list() {
    return List.copyOf(bySlug.values());
  }

  @Override
  public synchronized Registration register(String path, String name, StoreKind store) {
    return save(projects().register(path, name, store));
  }

  @Override
  public synchronized Registration reattach(String slug, String path) {
    return save(projects().reattach(slug, path));
  }

  @Override
  public synchronized Registration changeStore(String slug, StoreKind store) {
    return save(projects().named(slug).with(store));
  }

  @Override
  public synchronized Registration rename(String slug, String name) {
    return save(projects().named(slug).withName(name));
  }

  @Override
  public synchronized void forget(String slug) {
    purge(slug);
    forgotten.add(slug);
  }

  @Override
  public synchronized void purge(String slug) {
    bySlug.remove(projects().named(slug).slug());
  }

  @Override
  public synchronized List<String> forgotten() {
    return List.copyOf(forgotten);
  }

  private Roster projects() {
    return new Roster(list(), forgotten());
  }

  private Registration save(Registration project) {
    bySlug.put(project.slug(), project);
    forgotten.remove(project.slug());
    return project;
  }
}
