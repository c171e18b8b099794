package dev.cairn.git;

import java.io.File;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/**
 * Keeps JGit from starting {@code git} to find its system config, and from timing the file system
 * for seconds and saving the result in the user's config folder. The user's own Git config still
 * counts.
 */
public final class JGitEnvironment {
  private static final AtomicBoolean wanted = new AtomicBoolean();

  private JGitEnvironment() {}

  /**
   * Changes the whole process, so only a {@code main} method may call it. It loads no JGit class.
   */
  public static void isolate() {
    wanted.set(true);
  }

  /** Called before each use of JGit. */
  static synchronized void prepare() {
    if (wanted.getAndSet(false)) {
      Unobtrusive.install();
    }
  }

  private static final class Unobtrusive extends SystemReader.Delegate {
    Unobtrusive(SystemReader standard) {
      super(standard);
    }

    static void install() {
      SystemReader.setInstance(new Unobtrusive(SystemReader.getInstance()));
      String home = System.getenv("HOME");
      if (home != null && !home.isEmpty()) {
        FS.DETECTED.setUserHome(new File(home));
      }
      // Git for Windows keeps core.autocrlf in a system config that only it can locate.
      if (!SystemReader.getInstance().isWindows()) {
        FS.DETECTED.setGitSystemConfig(new File("/etc/gitconfig"));
      }
    }

    @Override
    public FileBasedConfig openUserConfig(Config parent, FS fs) {
      FileBasedConfig standard = super.openUserConfig(parent, fs);
      return new WithCoarseTimer(standard.getBaseConfig(), standard.getFile(), fs);
    }
  }

  /** Claims the coarsest timer of any file system, which is always safe and needs no probe. */
  private static final class WithCoarseTimer extends FileBasedConfig {
    WithCoarseTimer(Config base, File file, FS fs) {
      super(base, file, fs);
    }

    @Override
    public String getString(String section, String subsection, String name) {
      if (!section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION)) {
        return super.getString(section, subsection, name);
      }
      return name.equals(ConfigConstants.CONFIG_KEY_TIMESTAMP_RESOLUTION) ? "2 seconds" : "10 ms";
    }
  }
}
