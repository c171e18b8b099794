package dev.cairn.domain.layer.internal;

import dev.cairn.domain.CairnException;
import dev.cairn.domain.memory.internal.Ids;
import dev.cairn.domain.secret.internal.Secrets;
import dev.cairn.domain.store.Config;
import dev.cairn.domain.store.Memory;
import dev.cairn.domain.text.Message;
import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.text.internal.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A shared layer as a project's config names it. The config may be a stranger's, so a pin is
 * {@linkplain #checked checked} before any part of it is used.
 *
 * @param commit of a folder that Git does not hold, the digest of its files; empty for the latest
 */
public record LayerPin(String name, String source, String commit) {
  /** The name of the layer that holds a person's own rules. */
  public static final String USER = "user";

  public static final String PROJECT = "project";

  private static final String KEY = "layers";
  private static final int MOST = 20;
  private static final int LONGEST_SOURCE = 1000;
  private static final List<String> SCHEMES =
      List.of("https://", "http://", "ssh://", "git://", "file://");

  /** Those of a store, the one that wins first. */
  public static List<LayerPin> in(Memory memory) {
    Object value = memory.config().isEmpty() ? null : memory.config().get().extras().get(KEY);
    if (value == null) {
      return List.of();
    }
    List<LayerPin> pins = new ArrayList<>();
    for (Object item : value instanceof List<?> items ? items : List.of(value)) {
      Map<?, ?> keys = item instanceof Map<?, ?> map ? map : Map.of("name", String.valueOf(item));
      pins.add(new LayerPin(text(keys, "name"), text(keys, "source"), text(keys, "commit")));
    }
    return pins;
  }

  /** The config with these layers in place of its own. */
  public static Config into(Config config, List<LayerPin> pins) {
    Map<String, ?> others = new LinkedHashMap<>(config.extras());
    others.remove(KEY);
    List<Tree> layers =
        Lists.map(
            pins,
            pin ->
                new Tree()
                    .put("name", pin.name)
                    .put("source", pin.source)
                    .putIfAny("commit", pin.commit));
    return new Config(
        config.name(),
        config.created(),
        config.domains(),
        config.policy(),
        config.stageOverride(),
        config.commitViews(),
        config.hooksOff(),
        new Tree().putIfAny(KEY, layers).keep(others).toMap());
  }

  public LayerPin at(String otherCommit) {
    return new LayerPin(name, source, otherCommit);
  }

  /**
   * This pin, if it is safe to use.
   *
   * @param earlier the names of the layers above it
   */
  public LayerPin checked(Collection<String> earlier) {
    if (!Ids.isName(name) || name.startsWith("-") || List.of(USER, PROJECT).contains(name)) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" cannot name a layer. Use up to 40 of a-z, 0-9 and -, other than user and project.",
              Text.excerpt(name, 60)));
    }
    if (earlier.contains(name)) {
      throw CairnException.refused(
          Message.of(
              "There is a layer {0} already. Choose another name, or run `cairn layer remove {0}`.",
              name));
    }
    if (earlier.size() >= MOST) {
      throw CairnException.refused(
          Message.of("A project takes at most {0} layers. Remove one.", MOST));
    }
    if (!isSource()) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" is no source of a layer. Give a Git URL, or a folder's absolute path.",
              Text.excerpt(Secrets.without(source), 80)));
    }
    if (holdsCredentials()) {
      throw CairnException.refused(
          Message.of(
              "The source of {0} holds credentials, which would be committed. Leave them to Git's credential helper.",
              name));
    }
    if (!commit.isEmpty() && !isCommitId()) {
      throw CairnException.refused(
          Message.of(
              "\"{0}\" is no full commit id. Correct it in the config, or delete it and run `cairn layer update`.",
              Text.excerpt(commit, 60)));
    }
    return this;
  }

  public boolean isFolder() {
    return source.startsWith("/") || source.startsWith(":\\", 1) || source.startsWith(":/", 1);
  }

  /** Git takes {@code NAME::ADDRESS} for a program to start, and a leading dash for an option. */
  private boolean isSource() {
    if (source.length() > LONGEST_SOURCE
        || !source.equals(Text.printable(source))
        || source.contains("\n")
        || ("/" + source.replace('\\', '/') + "/").contains("/../")) {
      return false;
    }
    if (isFolder()) {
      return true;
    }
    int colon = source.indexOf(':');
    boolean known =
        source.contains("://")
            ? Lists.any(SCHEMES, source::startsWith)
            : colon > 0 && !source.startsWith("::", colon) && source.lastIndexOf('/', colon) < 0;
    return known && !source.startsWith("-") && !source.contains("://-") && !source.contains("@-");
  }

  /** Over HTTP a user name alone may be a token, which only the redactor can tell. */
  private boolean holdsCredentials() {
    int start = source.indexOf("://") + "://".length();
    int at = source.indexOf('@');
    if (!source.contains("://") || at < start || source.lastIndexOf('/', at) >= start) {
      return false;
    }
    String user = source.substring(start, at);
    return user.contains(":") || (source.startsWith("http") && !Secrets.without(user).equals(user));
  }

  private boolean isCommitId() {
    boolean hex = commit.length() == 40;
    for (int at = 0; hex && at < commit.length(); at++) {
      hex = "0123456789abcdef".indexOf(commit.charAt(at)) >= 0;
    }
    return hex;
  }

  private static String text(Map<?, ?> keys, String key) {
    return Objects.toString(keys.get(key), "");
  }
}
