/**
 * Readers of what a project has written down: manifests, decision records and passages. It has no
 * API.
 */
@SuppressWarnings("module") // the module that it exports to is built after it
module dev.cairn.sources {
  requires dev.cairn.domain;
  requires dev.cairn.files;
  requires java.xml;
  requires org.commonmark;
  requires org.snakeyaml.engine;
  requires tools.jackson.core;
  requires tools.jackson.dataformat.toml;
  requires tools.jackson.dataformat.yaml;

  exports dev.cairn.sources.adr to
      dev.cairn.runtime;
  exports dev.cairn.sources.evidence to
      dev.cairn.runtime;
  exports dev.cairn.sources.manifest to
      dev.cairn.runtime;
}
