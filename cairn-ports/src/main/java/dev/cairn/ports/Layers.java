package dev.cairn.ports;

import dev.cairn.ports.result.LayerReport;
import dev.cairn.ports.result.Receipt;
import java.util.List;

/**
 * The layers under a project's memory. Only {@link #add}, {@link #update} and {@link #fetch} use
 * the network, through the user's own {@code git}. Call it; do not implement it.
 */
public interface Layers {
  LayerReport list();

  /** Fetches the latest state of a Git URL or an absolute folder, and names it in the config. */
  LayerReport add(String name, String source);

  /** Moves these layers, or with no name all, to the latest state of their sources. */
  LayerReport update(List<String> names);

  /** Fetches these layers, or with no name all, at the commits that the config names. */
  LayerReport fetch(List<String> names);

  LayerReport remove(String name);

  /**
   * Copies an entry to the user's layer, or to a checkout of a shared one, to be committed there.
   */
  Receipt promote(String id, String layer);
}
