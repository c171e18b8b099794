/** The use cases. It has no API. */
@SuppressWarnings("module") // the modules that it exports to are built after it
module dev.cairn.application {
  requires transitive dev.cairn.ports;

  exports dev.cairn.application to
      dev.cairn.runtime,
      dev.cairn.testkit;
}
