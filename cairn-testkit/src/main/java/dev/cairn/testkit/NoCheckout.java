package dev.cairn.testkit;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.WorkSince;
import dev.cairn.domain.repository.internal.Checkout;
import dev.cairn.domain.repository.internal.Departure;
import dev.cairn.domain.repository.internal.Head;
import dev.cairn.domain.source.ProjectFiles;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A project of which nothing is on disk, and nothing is known to have gone. */
final class NoCheckout implements Checkout {
  @Override
  public Optional<Head> head() {
    return Optional.empty();
  }

  @Override
  public String historyMark() {
    return "";
  }

  @Override
  public ProjectFiles files() {
    return new InMemoryFiles(Map.of());
  }

  @Override
  public Optional<String> textOnDisk(String path) {
    return Optional.empty();
  }

  @Override
  public Optional<String> textAt(String path, Instant time) {
    return Optional.empty();
  }

  @Override
  public List<String> recentSubjects(int most) {
    return List.of();
  }

  @Override
  public boolean exists(String path) {
    return false;
  }

  @Override
  public int recentAuthors(Instant until) {
    return 0;
  }

  @Override
  public int countFiles(String glob) {
    return 0;
  }

  @Override
  public List<Dependency> dependencies() {
    return List.of();
  }

  @Override
  public Map<String, Departure> departures(Set<String> patterns) {
    return Map.of();
  }

  @Override
  public Map<String, Instant> commitTimes(Set<String> commits) {
    return Map.of();
  }

  @Override
  public Map<String, Instant> firstCommitTimes(Set<String> paths) {
    return Map.of();
  }

  @Override
  public WorkSince workSince(String commit, Instant time, boolean withUncommitted) {
    return WorkSince.NOTHING;
  }
}
