package dev.cairn.domain.history.internal;

import dev.cairn.domain.codec.internal.BytesIn;
import dev.cairn.domain.codec.internal.BytesOut;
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
    RemovalReason farewell,
    List<Dependency> packages,
    boolean atRuntime) {

  static Removal read(BytesIn in) {
    String ecosystem = in.text();
    return new Removal(
        CommitRef.read(in),
        in.text(),
        in.text(),
        new RemovalReason(in.choice(RemovalReason.Kind.values()), in.text(), in.text()),
        in.texts().stream().map(name -> new Dependency(ecosystem, name)).toList(),
        in.flag());
  }

  void write(BytesOut out) {
    landed.write(out.text(ecosystem()));
    out.text(cause).text(title);
    out.choice(farewell.kind()).text(farewell.successor()).text(farewell.reason());
    out.texts(names()).flag(atRuntime);
  }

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
        : Optional.of(new Removal(landed, cause, title, farewell, gone, atRuntime));
  }
}
