package dev.cairn.domain.repository;

/**
 * A library that a manifest declares.
 *
 * @param ecosystem {@code npm}, {@code maven}, {@code pypi}, {@code go}, {@code cargo}, {@code
 *     rubygems} or {@code composer}
 * @param name in the ecosystem's canonical spelling, without a version
 */
public record Dependency(String ecosystem, String name) {}
