package dev.cairn.hosts.host;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.text.DisplayText;
import dev.cairn.domain.text.Message;
import dev.cairn.hosts.edit.CairnCommands;
import dev.cairn.hosts.edit.ConfigFile;
import dev.cairn.hosts.edit.ScriptBlock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The pre-commit hook, in the folder where Git itself says that it looks for hooks. */
final class GitHook implements HostProfile {
  @Override
  public Path folder(Machine machine) {
    return machine.home().resolve(".gitconfig");
  }

  @Override
  public List<Addition> additions(Installation at) {
    Path root = at.projectRoot();
    List<String> answers = askGit(at.machine(), root);
    Path workTree = real(Path.of(answers.get(0)));
    Path gitFolder = real(root.resolve(answers.get(1)));
    Path hook = real(ownFolder(root.resolve(answers.get(2))).resolve("pre-commit"));
    boolean committed = hook.startsWith(workTree) && !hook.startsWith(gitFolder);
    if (committed && at.scope() == InstallScope.USER) {
      throw CairnException.refused(
          Message.of("Git's hook is a file of the project, {0}. Use --scope project.", hook));
    }
    String program = committed ? CairnCommands.ON_PATH : DisplayText.shellWord(at.launcher());
    String subfolder =
        DisplayText.oneLine(workTree.relativize(real(root)).toString().replace('\\', '/'));
    boolean ownHook = at.scope() == InstallScope.PROJECT || hook.startsWith(gitFolder);
    return List.of(
        new Addition(
            Addition.Kind.HOOKS,
            hook,
            ScriptBlock.first(subfolder, script(program, subfolder, ownHook))));
  }

  /** Making the hook executable would also switch on what its owner had switched off. */
  @Override
  public List<Message> advice(Installation at) {
    Path hook = additions(at).get(0).file();
    boolean runs =
        !Files.exists(hook) || Files.isExecutable(hook) || hook.endsWith(".husky/pre-commit");
    return runs
        ? List.of()
        : List.of(Message.of("Git ignores {0} until you make it executable.", hook));
  }

  /**
   * The first call fails where there is no Cairn or no project, and neither may stop a commit. A
   * hook that is the project's own says so if its memory is out of reach. Only exit code 1 is a
   * blocker: a check that is killed is not.
   */
  private static String script(String program, String subfolder, boolean ownHook) {
    String project = subfolder.isEmpty() ? "" : " -C " + DisplayText.shellWord("./" + subfolder);
    List<String> lines = new ArrayList<>();
    lines.add("if cairn_said=$(" + program + " now" + project + " 2>&1 >/dev/null); then");
    lines.add("  " + program + " check --staged" + project + " || [ $? -ne 1 ] || exit 1");
    if (ownHook) {
      lines.add("else");
      lines.add(
          "  case $cairn_said in *'init --name'*|*index.json*|*sparse-checkout*) printf '%s\\n' \"$cairn_said\" >&2 ;; esac");
    }
    lines.add("fi");
    return String.join("\n", lines);
  }

  private static List<String> askGit(Machine machine, Path root) {
    return machine
        .run(
            "git",
            "-C",
            root.toString(),
            "rev-parse",
            "--show-toplevel",
            "--git-common-dir",
            "--git-path",
            "hooks")
        .filter(lines -> lines.size() == 3)
        .orElseThrow(
            () ->
                new CairnException(
                    CairnException.Code.GIT,
                    Message.of(
                        "Git finds no repository at {0}. Run `git init`, or put git on PATH.",
                        root)));
  }

  /** Husky regenerates the folder that Git calls, whose scripts run those one level up. */
  private static Path ownFolder(Path hooks) {
    return hooks.endsWith(".husky/_") ? hooks.resolve("..").normalize() : hooks;
  }

  private static Path real(Path path) {
    try {
      return ConfigFile.realPath(path);
    } catch (IOException e) {
      return path.normalize();
    }
  }
}
