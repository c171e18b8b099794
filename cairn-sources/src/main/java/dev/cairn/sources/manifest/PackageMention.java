package dev.cairn.sources.manifest;

import java.util.function.IntSupplier;

/**
 * A place where a manifest speaks of a package.
 *
 * @param statement such as "excludes a from b"; empty if the line speaks for itself
 * @param overrules whether it goes against what would be fetched otherwise
 */
public record PackageMention(
    String name, String statement, boolean overrules, IntSupplier offset) {}
