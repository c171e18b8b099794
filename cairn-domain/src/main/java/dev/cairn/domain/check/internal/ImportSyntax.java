package dev.cairn.domain.check.internal;

import dev.cairn.domain.recall.internal.words.OrdinaryWords;
import dev.cairn.domain.repository.internal.PackageNames;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.PlainWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How each language imports a package. A line is read by itself, and by hand: a hook has no time to
 * compile patterns.
 */
enum ImportSyntax {
  SCRIPT("npm", "js jsx mjs cjs ts tsx mts cts vue svelte"),
  PYTHON("pypi", "py pyi"),
  GO("go", "go"),
  RUST("cargo", "rs"),
  RUBY("rubygems", "rb rake"),
  JVM("maven", "java kt scala groovy"),
  CSHARP("nuget", "cs"),
  PHP("composer", "php"),
  DART("pub", "dart");

  /** Parts of a language that are packages too, which projects drop in order to use the part. */
  private static final Set<String> BUILT_IN =
      PlainWords.set(
          "npm:assert npm:buffer npm:child_process npm:console npm:constants npm:crypto npm:dns"
              + " npm:domain npm:events npm:fs npm:http npm:https npm:module npm:net npm:os npm:path"
              + " npm:process npm:punycode npm:querystring npm:readline npm:stream npm:string_decoder"
              + " npm:timers npm:tls npm:url npm:util npm:vm npm:zlib"
              + " pypi:argparse pypi:asyncio pypi:configparser pypi:contextvars pypi:dataclasses"
              + " pypi:datetime pypi:enum pypi:functools pypi:importlib pypi:ipaddress pypi:logging"
              + " pypi:pathlib pypi:ssl pypi:statistics pypi:typing pypi:uuid pypi:wsgiref"
              + " rubygems:base64 rubygems:benchmark rubygems:bigdecimal rubygems:cgi rubygems:csv"
              + " rubygems:date rubygems:digest rubygems:erb rubygems:fileutils rubygems:json"
              + " rubygems:logger rubygems:openssl rubygems:ostruct rubygems:psych rubygems:securerandom"
              + " rubygems:set rubygems:stringio rubygems:strscan rubygems:time rubygems:timeout"
              + " rubygems:uri rubygems:yaml rubygems:zlib"
              + " cargo:alloc cargo:core cargo:crate cargo:self cargo:std cargo:super");

  /** Python's modules whose package has another name. */
  private static final Map<String, String> DISTRIBUTIONS =
      Map.of(
          "yaml", "pyyaml",
          "PIL", "pillow",
          "bs4", "beautifulsoup4",
          "dateutil", "python-dateutil",
          "dotenv", "python-dotenv",
          "sklearn", "scikit-learn",
          "cv2", "opencv-python",
          "jwt", "pyjwt",
          "attr", "attrs",
          "OpenSSL", "pyopenssl");

  private final String ecosystem;
  private final String extensions;

  ImportSyntax(String ecosystem, String extensions) {
    this.ecosystem = ecosystem;
    this.extensions = " " + extensions + " ";
  }

  static Optional<ImportSyntax> of(String extension) {
    for (ImportSyntax syntax : values()) {
      if (syntax.extensions.contains(" " + extension + " ")) {
        return Optional.of(syntax);
      }
    }
    return Optional.empty();
  }

  String ecosystem() {
    return ecosystem;
  }

  /** The packages that a stripped line imports; a namespace, where imports name no package. */
  List<String> packagesIn(String line) {
    List<String> names =
        switch (this) {
          case SCRIPT -> List.of(npmPackageOf(scriptModuleIn(line)));
          case PYTHON -> pythonPackagesIn(line);
          case GO -> List.of(PackageNames.goModuleOf(goPathIn(line)));
          case RUST -> List.of(nameAt(after(line, "use ", "pub use ", "extern crate "), "_"));
          case RUBY -> List.of(nameAt(quotedAt(after(line, "require ", "require(")), "_-"));
          case JVM -> List.of(jvmPackageOf(nameAt(after(line, "import static ", "import "), "_.")));
          case CSHARP ->
              List.of(
                  wholeStatement(after(line, "using static ", "using ", "global using "), "_."));
          case PHP -> List.of(phpNamespaceOf(nameAt(after(line, "use "), "_\\")));
          case DART -> List.of(nameAt(after(quotedAt(after(line, "import ")), "package:"), "_"));
        };
    return Lists.filter(
        names, name -> !name.isEmpty() && !BUILT_IN.contains(ecosystem + ":" + name));
  }

  /**
   * Whether it is likely the project's own code, as by the folders that the importing file is in.
   */
  boolean isOwn(String name, String path) {
    String[] parts = name.split("\\.", -1);
    return switch (this) {
      case JVM -> parts.length > 1 && ("/" + path).contains("/" + parts[0] + "/" + parts[1] + "/");
      case PYTHON, CSHARP, PHP ->
          ("/" + PackageNames.fold(path)).contains("/" + PackageNames.fold(parts[0]) + "/");
      case RUST -> OrdinaryWords.contains(name); // a module of the crate is spelled like a crate
      default -> false;
    };
  }

  private static String scriptModuleIn(String line) {
    int from = line.lastIndexOf("from ");
    if (from >= 0 && !after(line, "import ", "export ", "}").isEmpty()) {
      return quotedAt(line.substring(from + "from ".length()));
    }
    for (String call : List.of("require(", "import(")) {
      int at = line.indexOf(call);
      if (at >= 0 && isCode(line.substring(0, at))) {
        return quotedAt(line.substring(at + call.length()));
      }
    }
    return quotedAt(after(line, "import "));
  }

  /** Whether what follows this start of a line is outside comments and strings. */
  private static boolean isCode(String start) {
    boolean quoted = false;
    for (int i = 0; i < start.length(); i++) {
      quoted ^= "'\"`".indexOf(start.charAt(i)) >= 0;
    }
    return !quoted && !start.startsWith("*") && !start.contains("/*") && !start.contains("//");
  }

  private static String npmPackageOf(String module) {
    int slash = module.indexOf('/', module.startsWith("@") ? module.indexOf('/') + 1 : 0);
    String name = slash < 0 ? module : module.substring(0, slash);
    boolean local = name.startsWith(".") || name.startsWith("~") || name.startsWith("@/");
    return local || name.contains(":") || !DeclaredPackage.isWellFormed(name) ? "" : name;
  }

  private static List<String> pythonPackagesIn(String line) {
    String from = after(line, "from ");
    String source = nameAt(from, "_.");
    String modules =
        from.startsWith(" import ", source.length())
            ? source
            : after(line, "import ").split("#", -1)[0];
    List<String> names = new ArrayList<>();
    for (String item : modules.split(",", -1)) {
      String path = item.strip().split(" as ", -1)[0];
      String module = path.contains(" ") ? "" : nameAt(path, "_");
      names.add(DISTRIBUTIONS.getOrDefault(module, module));
    }
    return names;
  }

  /** Within {@code import (…)} a line holds nothing but the path, and perhaps a name for it. */
  private static String goPathIn(String line) {
    String spec = line.startsWith("import ") ? after(line, "import ") : line;
    String alias = nameAt(spec, "_.");
    String quoted = spec.substring(alias.length()).strip();
    String path = alias.equals("return") ? "" : quotedAt(quoted);
    String rest = path.isEmpty() ? "" : quoted.substring(path.length() + 2).strip();
    return rest.isEmpty() || rest.startsWith("//") ? path : "";
  }

  /** The part before the class. The platform's own are nobody's package. */
  private static String jvmPackageOf(String name) {
    List<String> parts = new ArrayList<>();
    for (String part : name.split("\\.", -1)) {
      if (part.isEmpty() || Character.isUpperCase(part.charAt(0))) {
        break;
      }
      parts.add(part);
    }
    return name.startsWith("java.") || name.startsWith("kotlin.") ? "" : String.join(".", parts);
  }

  /** A name with no namespace is a trait of the project's. */
  private static String phpNamespaceOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('\\'))).replace('\\', '.');
  }

  private static String wholeStatement(String text, String marks) {
    String name = nameAt(text, marks);
    return text.startsWith(";", name.length()) && !name.startsWith("System") ? name : "";
  }

  /** What follows the first of the starts that the line has; else nothing. */
  private static String after(String line, String... starts) {
    for (String start : starts) {
      if (line.startsWith(start)) {
        return line.substring(start.length()).strip();
      }
    }
    return "";
  }

  private static String nameAt(String text, String marks) {
    int end = 0;
    while (end < text.length()
        && (Character.isLetterOrDigit(text.charAt(end)) || marks.indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    return text.substring(0, end);
  }

  private static String quotedAt(String text) {
    boolean quoted = text.startsWith("'") || text.startsWith("\"");
    int end = quoted ? text.indexOf(text.charAt(0), 1) : -1;
    return end < 0 ? "" : text.substring(1, end);
  }
}
