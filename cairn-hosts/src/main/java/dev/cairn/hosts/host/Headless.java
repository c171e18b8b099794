package dev.cairn.hosts.host;

import java.util.List;
import java.util.Map;

/**
 * How a host answers one prompt from stdin, as plain text, with its tools and hooks off.
 *
 * @param words the program and its arguments
 * @param files the settings to put in the otherwise empty folder that it runs in, by path
 */
public record Headless(
    List<String> words, Map<String, String> variables, Map<String, String> files) {

  static Headless of(String commandLine) {
    return new Headless(List.of(commandLine.split(" ", -1)), Map.of(), Map.of());
  }

  Headless withVariables(Map<String, String> newVariables) {
    return new Headless(words, newVariables, files);
  }

  Headless withFile(String path, String content) {
    return new Headless(words, variables, Map.of(path, content));
  }

  public String program() {
    return words.get(0);
  }
}
