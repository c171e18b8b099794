package dev.cairn.application;

import dev.cairn.domain.repository.internal.Checkout;
import java.util.List;

/** The checkouts of one project, in which its sessions run. */
public interface Worktrees {
  /** For a project that has no folder. */
  Worktrees NONE =
      new Worktrees() {
        @Override
        public String own() {
          return "";
        }

        @Override
        public List<Worktree> all() {
          return List.of();
        }

        @Override
        public boolean hold(String folder) {
          return false;
        }
      };

  /**
   * One of them.
   *
   * @param name empty for the main one
   * @param root the project's folder in it
   */
  record Worktree(String name, String root, Checkout checkout) {
    /** A path relative to the project's folder, if it was absolute and lies inside. */
    String relative(String path) {
      String folder = root.replace('\\', '/') + "/";
      return path.replace('\\', '/').startsWith(folder) ? path.substring(folder.length()) : path;
    }
  }

  /** The name of the one that was opened. */
  String own();

  List<Worktree> all();

  /** Whether a command in this folder would find the project, and no other inside it. */
  boolean hold(String folder);
}
