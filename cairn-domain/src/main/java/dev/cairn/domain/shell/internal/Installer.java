package dev.cairn.domain.shell.internal;

import dev.cairn.domain.repository.Dependency;
import dev.cairn.domain.repository.internal.PackageNames;
import dev.cairn.domain.text.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The package managers, and how each is told to add a package. */
public enum Installer {
  NPM(
      "npm",
      "npm pnpm yarn bun",
      "install,i,add,a,global add,workspace * add",
      "--prefix --registry --tag --workspace --filter -F -C --dir --cwd --omit --include --loglevel"),
  PIP(
      "pypi",
      "pip pipx pipenv uv poetry pdm",
      "install,add,pip install,tool install",
      "-r --requirement --requirements -c --constraint -e --editable -i --index --index-url"
          + " --extra-index-url -f --find-links -t --target --prefix --root -p --python -G --group"
          + " --optional -E --extra --extras --source --package --project --directory -C --script"
          + " --no-binary --only-binary --platform --with --without --only --tag --branch --rev"),
  CARGO(
      "cargo",
      "cargo",
      "add,install",
      "-F --features -p --package --rename --target --registry --git --branch --tag --rev --path"
          + " --manifest-path --version --bin --root"),
  GO("go", "go", "get,install", "-C -tags -modfile -ldflags"),
  GEM(
      "rubygems",
      "gem bundle bundler",
      "add,install,i",
      "-v --version -g --group -s --source -r --require -i --install-dir --git --github --branch"
          + " --ref --path --without --with -j --jobs --retry --gemfile"),
  COMPOSER("composer", "composer composer.phar", "require,req,global require", "-d --working-dir"),
  DOTNET(
      "nuget",
      "dotnet",
      "add package,add * package,package add,tool install",
      "-v --version -f --framework -s --source --project --package-directory --tool-path");

  private final String ecosystem;
  private final String programs;
  private final String subcommands;
  private final String valuedOptions;

  /**
   * Each list is text, which costs a hook nothing until its program runs.
   *
   * @param subcommands the words that lead up to the packages; {@code *} is any word
   * @param valuedOptions those that take the next word, which is then no package
   */
  Installer(String ecosystem, String programs, String subcommands, String valuedOptions) {
    this.ecosystem = ecosystem;
    this.programs = " " + programs + " ";
    this.subcommands = subcommands;
    this.valuedOptions = " " + valuedOptions + " ";
  }

  /** The packages that the command installs by name. A file, a folder or an address is none. */
  public static List<Dependency> packagesOf(ShellCommand command) {
    for (Installer installer : values()) {
      if (installer.programs.contains(" " + command.program() + " ") && !command.isInquiry()) {
        return installer.packagesAmong(installer.operandsOf(command));
      }
    }
    return List.of();
  }

  private List<String> operandsOf(ShellCommand command) {
    List<String> operands = new ArrayList<>();
    boolean isValue = false;
    for (String word : command.arguments()) {
      if (!isValue && !Launchers.isOption(word) && !word.startsWith("+")) {
        operands.add(word);
      }
      // npm's -w takes a workspace, and pnpm's nothing.
      boolean workspace = word.equals("-w") && command.program().equals("npm");
      isValue = !isValue && (workspace || valuedOptions.contains(" " + word + " "));
    }
    return operands;
  }

  private List<Dependency> packagesAmong(List<String> operands) {
    List<Dependency> packages = new ArrayList<>();
    for (String operand : afterSubcommand(operands)) {
      String name = nameIn(operand);
      if (isName(name)) {
        packages.add(new Dependency(ecosystem, name));
      }
    }
    return packages;
  }

  private List<String> afterSubcommand(List<String> operands) {
    for (String subcommand : subcommands.split(",", -1)) {
      String[] words = subcommand.split(" ", -1);
      int at = 0;
      while (at < Math.min(words.length, operands.size())
          && (words[at].equals("*") || words[at].equals(operands.get(at)))) {
        at++;
      }
      if (at == words.length) {
        return operands.subList(at, operands.size());
      }
    }
    return List.of();
  }

  /** The name without its version, as a manifest's reader spells it. */
  private String nameIn(String operand) {
    return switch (this) {
      case NPM ->
          before(
              "@",
              operand.substring(operand.indexOf("npm:") < 0 ? 0 : operand.indexOf("npm:") + 4));
      case PIP -> isArchive(operand) ? "" : PackageNames.fold(before("[<>=!~@; ", operand));
      case GO -> operand.endsWith("@none") ? "" : PackageNames.goModuleOf(before("@", operand));
      case CARGO, DOTNET -> before("@", operand);
      case GEM -> before(":", operand);
      case COMPOSER -> operand.contains("/") ? before(":= ", operand).toLowerCase(Locale.ROOT) : "";
    };
  }

  private boolean isName(String name) {
    boolean mayHaveSlash = this == GO || this == COMPOSER || name.startsWith("@");
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean mark = i == 0 ? c == '@' : "-_.".indexOf(c) >= 0 || (c == '/' && mayHaveSlash);
      if (!mark && !Character.isLetterOrDigit(c)) {
        return false;
      }
    }
    return !name.isEmpty() && !isArchive(name);
  }

  private static boolean isArchive(String name) {
    return Lists.any(List.of(".whl", ".tgz", ".tar.gz", ".gem"), name::endsWith);
  }

  /** The first character stays, as the mark of an npm scope must. */
  private static String before(String marks, String text) {
    int end = Math.min(1, text.length());
    while (end < text.length() && marks.indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return text.substring(0, end);
  }
}
