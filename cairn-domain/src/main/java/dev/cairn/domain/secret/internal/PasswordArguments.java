package dev.cairn.domain.secret.internal;

import java.util.List;

/** The places where common programs take a password without calling it one. */
final class PasswordArguments {
  static final List<Shape> KNOWN =
      List.of(
          argument(
              "(?:-u ?|--user[ =]|--proxy-user[ =]|-a |--auth[ =])[\"']?[\\w.@+\\\\-]{1,64}+:",
              "curl",
              "http ",
              "https "),
          argument("-p(?=\\S)", "mysql", "mariadb", "7z"),
          argument(
              "-p ",
              "docker login",
              "podman login",
              "registry login",
              "az login",
              "oc login",
              "cf login"),
          argument("(?:-u|--username) \\S++ -p ", "mongo"),
          argument("(?<=sshpass )-p ?", "sshpass"),
          argument("(?<=zip |zip -\\w{1,3} )-P ", "zip", "unzip"),
          argument("-P ?", "sqlcmd", "mosquitto_", "ipmitool"),
          argument("-a ", "redis-cli", "valkey-cli"),
          argument("-w ", "ldap"),
          argument("pass:", "openssl"),
          argument("-U ?[\\w.@\\\\-]{1,64}+%", "smbclient"),
          argument("(?:-String )?(?=[\"'])", "ConvertTo-SecureString"),
          new Shape(
              "password-argument",
              "(?i:identified (?:with \\w++ )?by) [\"'](?![$<{\\[])([^\"'\\n]{1,256}+)",
              List.of("IDENTIFIED ", "identified ")),
          new Shape(
              "password-argument",
              "echo (?:-n )?[\"']?(?![$<{\\[])([^\\s\"']{4,512}+)[\"']? ?\\|[^|\\n]{0,120}?(?:-stdin|--with-token|sudo -S|chpasswd)",
              List.of("echo ")));

  private PasswordArguments() {}

  /** A short option means a password only to some programs: {@code -p} is a port to most. */
  private static Shape argument(String option, String... programs) {
    String command =
        "\\b(?:" + String.join("|", programs) + ")(?:[^\\n|;&]|\\\\\\n){0,300}?(?<=\\s)";
    String value =
        "[\"']?+(?![$<{\\[*%-]|\\d{1,5}(?::\\d++)?\\s)((?<=')[^'\\n]++|(?<=\")[^\"\\n]++|[!-~&&[^\"'`]]{3,}+)";
    return new Shape("password-argument", command + option + value, List.of(programs));
  }
}
