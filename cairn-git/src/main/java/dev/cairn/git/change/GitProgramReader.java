package dev.cairn.git.change;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cairn.domain.repository.internal.Head;
import dev.cairn.git.change.FilePair.Side;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Asks {@code git} itself, which reads every form of index, config and revision that it writes. */
final class GitProgramReader implements RepositoryReader {
  private static final Pattern OBJECT_ID = Pattern.compile("[0-9a-f]{40,64}");
  private static final Pattern CLOSED_FOLDER =
      Pattern.compile("could not open directory '(.*)/': Permission denied");

  private final GitProgram git;
  private final Path top;
  private final String prefix;
  private @Nullable Process blobs;

  GitProgramReader(GitProgram git, Path top, String prefix) {
    this.git = git;
    this.top = top;
    this.prefix = prefix;
  }

  @Override
  public Optional<Head> head() throws IOException {
    String ref = git.run("symbolic-ref", "--quiet", "HEAD").answer().orElse("");
    return resolve("HEAD")
        .map(commit -> new Head(commit, text(ref).replaceFirst("^refs/heads/", "")));
  }

  /** It takes two steps, because a revision such as {@code :/words} runs to the end of the text. */
  @Override
  public Optional<String> commit(String revision) throws IOException {
    if (revision.startsWith("-") || revision.contains("\0")) {
      return Optional.empty();
    }
    Optional<String> object = resolve(revision);
    return object.isEmpty() ? object : resolve(object.get() + "^{commit}");
  }

  /** Git fails outright on some revisions that name nothing, such as a missing upstream. */
  private Optional<String> resolve(String revision) throws IOException {
    GitProgram.Output output = git.run("rev-parse", "--verify", "--quiet", revision);
    if (output.exitCode() > 1 && git.run("rev-parse", "--git-dir").exitCode() == 0) {
      return Optional.empty();
    }
    return output.answer().filter(id -> OBJECT_ID.matcher(id).matches());
  }

  @Override
  public Optional<String> mergeBase(String one, String other) throws IOException {
    return git.run("merge-base", one, other).answer();
  }

  @Override
  public Map<String, FilePair> between(String from, String to) throws IOException {
    return diff(from, to);
  }

  @Override
  public Map<String, FilePair> staged() throws IOException {
    return diff("--cached");
  }

  private Map<String, FilePair> diff(String... sides) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-c", "diff.relative=false", "diff", "--raw", "-z", "--no-abbrev", "--no-renames"));
    arguments.addAll(
        List.of("--no-ext-diff", "--no-textconv", "--no-color", "--ignore-submodules=dirty"));
    arguments.addAll(List.of(sides));
    arguments.addAll(List.of("--", "./" + prefix));
    Map<String, FilePair> pairs = new TreeMap<>();
    for (Iterator<String> fields = git.run(arguments.toArray(String[]::new)).fields().iterator();
        fields.hasNext(); ) {
      // :MODE MODE ID ID STATUS, and then the path
      String[] words = fields.next().substring(1).split(" ", -1);
      String path = text(fields.next());
      if (words[4].equals("U")) {
        throw RepositoryReader.conflictIn(path);
      }
      put(pairs, path, new FilePair(stored(words[0], words[2]), stored(words[1], words[3])));
    }
    return pairs;
  }

  @Override
  public Map<String, FilePair> uncommitted() throws IOException {
    git.switchOffRepositoryFilters();
    GitProgram.Output status =
        git.run(
            "status",
            "--porcelain=v2",
            "-z",
            "--untracked-files=all",
            "--no-renames",
            "--ignore-submodules=dirty",
            "--",
            "./" + prefix);
    Map<String, FilePair> pairs = new TreeMap<>();
    for (String entry : status.fields()) {
      if (entry.startsWith("1 ")) {
        // 1 XY SUB HEAD_MODE INDEX_MODE DISK_MODE HEAD_ID INDEX_ID PATH
        String[] words = entry.split(" ", 9);
        Side after =
            words[1].endsWith(".") ? stored(words[4], words[7]) : onDisk(words[5], words[8]);
        put(pairs, text(words[8]), new FilePair(stored(words[3], words[6]), after));
      } else if (entry.startsWith("u ")) {
        // u XY SUB BASE_MODE OUR_MODE THEIR_MODE DISK_MODE BASE_ID OUR_ID THEIR_ID PATH
        String[] words = entry.split(" ", 11);
        put(
            pairs,
            text(words[10]),
            new FilePair(stored(words[4], words[8]), onDisk(words[6], words[10])));
      } else if (entry.startsWith("? ") && !entry.endsWith("/")) {
        put(pairs, text(entry.substring(2)), new FilePair(Side.ABSENT, onDisk(entry.substring(2))));
      }
    }
    for (Matcher closed = CLOSED_FOLDER.matcher(status.err()); closed.find(); ) {
      put(
          pairs,
          closed.group(1) + "/",
          new FilePair(Side.ABSENT, Side.onDisk(top.resolve(closed.group(1)))));
    }
    return pairs;
  }

  /** One process serves all blobs. It ends when a partial clone lacks one, and is then replaced. */
  @Override
  public Optional<FileVersion> blob(String id) throws IOException {
    if (blobs == null) {
      blobs = git.start("cat-file", "--batch");
    }
    blobs.getOutputStream().write((id + "\n").getBytes(UTF_8));
    blobs.getOutputStream().flush();
    InputStream in = blobs.getInputStream();
    String[] header = line(in).split(" ", -1); // ID TYPE SIZE
    long size = header.length == 3 ? Long.parseLong(header[2]) : -1;
    if (size < 0 || size > FileVersion.MAX_BYTES) {
      close();
      return size < 0 ? Optional.empty() : Optional.of(FileVersion.TOO_LARGE);
    }
    byte[] content = in.readNBytes((int) size);
    if (in.read() != '\n') {
      throw new EOFException("the blob " + id + " is cut short");
    }
    return Optional.of(FileVersion.of(content));
  }

  @Override
  public boolean leavesOut(String folder) throws IOException {
    return git.run("ls-files", "-t", "-z", "--", "./" + prefix + folder).fields().stream()
        .anyMatch(file -> file.startsWith("S "));
  }

  @Override
  public void close() {
    if (blobs != null) {
      blobs.destroy();
      blobs = null;
    }
  }

  /** A file that left the index and stayed on disk is listed twice. */
  private void put(Map<String, FilePair> pairs, String path, FilePair pair) {
    if (path.startsWith(prefix)) {
      pairs.merge(path.substring(prefix.length()), pair, FilePair::followedBy);
    }
  }

  /** The mode of a file or a link, and not of a submodule or of nothing. */
  private static boolean hasContent(String mode) {
    return mode.startsWith("10") || mode.startsWith("12");
  }

  private static Side stored(String mode, String id) {
    return hasContent(mode) ? Side.stored(id) : Side.ABSENT;
  }

  private Side onDisk(String mode, String pathBytes) {
    return hasContent(mode) ? onDisk(pathBytes) : Side.ABSENT;
  }

  /** A URI is the one way to give Java a name that is no text in this locale. */
  private Side onDisk(String pathBytes) {
    String escaped = HexFormat.of().withPrefix("%").formatHex(pathBytes.getBytes(ISO_8859_1));
    return Side.onDisk(Path.of(URI.create(top.toUri() + escaped.replace("%2f", "/"))));
  }

  /** A name that is no UTF-8 is shown byte for byte, so that two such names stay two. */
  static String text(String bytes) {
    String text = new String(bytes.getBytes(ISO_8859_1), UTF_8);
    return text.contains("\uFFFD") ? bytes : text;
  }

  private static String line(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
      line.append((char) next);
    }
    return line.toString();
  }
}
