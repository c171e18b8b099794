/** The repo store. It has no API. */
@SuppressWarnings("module") // the modules that it exports to are built after it
module dev.cairn.store.yaml {
  requires dev.cairn.domain;
  requires dev.cairn.files;
  requires org.snakeyaml.engine;
  requires tools.jackson.core;
  requires tools.jackson.dataformat.yaml;

  exports dev.cairn.store.yaml to
      dev.cairn.runtime;
}
