/** The ports that front-ends and embedders call, and their results. */
module dev.cairn.ports {
  requires transitive dev.cairn.domain;

  exports dev.cairn.ports;
  exports dev.cairn.ports.result;
}
