/** The ports that front-ends and embedders call, and their results. */
@SuppressWarnings("module") // the modules that it exports to are built after it
module dev.cairn.ports {
  requires transitive dev.cairn.domain;

  exports dev.cairn.ports;
  exports dev.cairn.ports.result;
  exports dev.cairn.ports.usecase to
      dev.cairn.runtime,
      dev.cairn.testkit;
}
