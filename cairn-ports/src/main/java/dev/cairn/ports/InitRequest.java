package dev.cairn.ports;

import static java.util.Objects.requireNonNull;

import dev.cairn.domain.memory.internal.Domains;
import dev.cairn.domain.project.StoreKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How to set up a project. What is absent keeps its present value, or gets the usual one.
 *
 * @param name the project's name, or the slug of a project to attach to this folder again
 * @param created the month in which the project started, as {@code YYYY-MM}
 * @param force whether the home folder or a file system's root may be a project
 */
public record InitRequest(
    Path folder,
    Optional<StoreKind> store,
    Optional<String> name,
    Optional<String> created,
    List<String> domains,
    boolean scan,
    boolean force) {

  /** The domains to offer to a person, in the order of a menu. */
  public static final List<String> USUAL_DOMAINS =
      List.of(
          "api-layer",
          "auth",
          "database",
          "state-management",
          "frontend-framework",
          "testing",
          "deployment",
          "monitoring",
          "architecture",
          "performance",
          "security");

  public InitRequest {
    requireNonNull(folder, "folder");
    requireNonNull(store, "store");
    requireNonNull(name, "name");
    requireNonNull(created, "created");
    domains = List.copyOf(requireNonNull(domains, "domains"));
  }

  /** The domain as it is stored for what a person typed. Text that can name none is refused. */
  public static String domainNamed(String text) {
    return Domains.parse(requireNonNull(text, "text"));
  }

  /** A project named after its folder, which learns from its history at once. */
  public static InitRequest of(Path folder, StoreKind store) {
    return new InitRequest(
        folder,
        Optional.of(requireNonNull(store, "store")),
        Optional.empty(),
        Optional.empty(),
        List.of(),
        true,
        false);
  }
}
