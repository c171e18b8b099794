package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.history.internal.lesson.CommitRef;
import dev.cairn.domain.repository.Dependency;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Packages of one ecosystem that left together, for one reason.
 *
 * @param landed where they left the default branch
 * @param cause the commit that took them out, which a merge may have brought
 * @param title that commit's title
 * @param packages a package comes before its plug-ins
 */
record Removal(
    CommitRef landed,
    String cause,
    String title,
    RemovalReason why,
    List<Dependency> packages,
    boolean atRuntime) {

  String ecosystem() {
    return packages.get(0).ecosystem();
  }

  List<String> names() {
    return packages.stream().map(Dependency::name).toList();
  }

  /** This removal without the packages that came back; empty if they all did. */
  Optional<Removal> standing(Map<Dependency, CommitRef> dropped) {
    List<Dependency> gone = packages.stream().filter(it -> landed.equals(dropped.get(it))).toList();
    return gone.isEmpty()
        ? Optional.empty()
        : Optional.of(new Removal(landed, cause, title, why, gone, atRuntime));
  }
}
