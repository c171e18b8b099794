package dev.cairn.domain.repository;

import org.jspecify.annotations.Nullable;

/**
 * A library that a manifest declares.
 *
 * @param ecosystem {@code npm}, {@code maven}, {@code pypi}, {@code go}, {@code cargo}, {@code
 *     rubygems}, {@code composer}, {@code nuget} or {@code pub}
 * @param name in the ecosystem's canonical spelling, without a version
 */
public record Dependency(String ecosystem, String name) {
  // Written out because the generated methods take 30 ms to link in a fresh JVM.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Dependency that
        && name.equals(that.name)
        && ecosystem.equals(that.ecosystem);
  }

  @Override
  public int hashCode() {
    return 31 * ecosystem.hashCode() + name.hashCode();
  }
}
