package dev.cairn.ports;

import dev.cairn.domain.project.StoreKind;
import java.nio.file.Path;

/** A project's folder, and the kind of store that holds its memory. */
public record ProjectPlace(Path folder, StoreKind store) {}
