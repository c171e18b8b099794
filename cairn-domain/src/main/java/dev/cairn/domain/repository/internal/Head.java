package dev.cairn.domain.repository.internal;

/**
 * What is checked out.
 *
 * @param branch the short name of the branch, or empty when HEAD is detached
 */
public record Head(String commit, String branch) {}
