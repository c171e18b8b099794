package dev.cairn.cli.shell;

import dev.cairn.domain.text.Message;

/** The options that every command takes. */
public record CommonOptions(Parameter folder, Parameter json, Parameter help) {
  public static CommonOptions addTo(Syntax syntax) {
    return new CommonOptions(
        syntax.option("-C", "DIR", Message.of("Run as if started in this folder")),
        syntax.flag("--json", Message.of("Print the result as one line of JSON")),
        syntax.flag("--help", Message.of("Show this help")));
  }
}
