package dev.cairn.domain.history.internal.dependency;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.PackageNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What became of a package's place: A gave way to B, and B to C.
 *
 * @param between those that held the place and went, such as B
 * @param heir what holds it at the tip, or empty
 * @param ruledOut whether one of those between was replaced or dropped, and not only renamed
 */
record Lineage(List<String> between, String heir, boolean ruledOut) {

  /** {@code standing} has, for each package that is gone, the removal in which it went. */
  static Lineage of(Removal removal, Map<Dependency, Removal> standing) {
    List<String> between = new ArrayList<>();
    String heir = removal.why().successor();
    boolean ruledOut = false;
    Removal last = removal;
    for (Optional<Removal> next = removalOf(heir, last, standing);
        next.isPresent();
        next = removalOf(heir, last, standing)) {
      last = next.get();
      between.add(heir);
      ruledOut |= last.why().kind().isDeliberate();
      heir = between.contains(last.why().successor()) ? "" : last.why().successor();
    }
    return new Lineage(between, heir, ruledOut);
  }

  /** A successor that a message named in its own words is known by a package's short name too. */
  private static Optional<Removal> removalOf(
      String heir, Removal earlier, Map<Dependency, Removal> standing) {
    return Optional.ofNullable(standing.get(new Dependency(earlier.ecosystem(), heir)))
        .or(
            () ->
                standing.entrySet().stream()
                    .filter(it -> it.getValue().landed().time().isAfter(earlier.landed().time()))
                    .filter(it -> PackageNames.of(it.getKey()).contains(PackageNames.fold(heir)))
                    .map(Map.Entry::getValue)
                    .findFirst());
  }
}
