/** The programs that agents run in: their settings and their hooks. It has no API. */
@SuppressWarnings("requires-automatic") // java-diff-utils has no descriptor
module dev.cairn.hosts {
  requires dev.cairn.files;
  requires dev.cairn.ports;
  requires io.github.javadiffutils;
  requires org.commonmark;
  requires org.snakeyaml.engine;
  requires tools.jackson.core;
  requires tools.jackson.databind;
  requires tools.jackson.dataformat.toml;
}
