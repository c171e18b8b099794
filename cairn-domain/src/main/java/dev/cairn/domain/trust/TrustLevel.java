package dev.cairn.domain.trust;

import dev.cairn.domain.text.Spelled;

/** How far a signal is trusted, and so where it goes. */
public enum TrustLevel implements Spelled {
  L0("dropped"),
  L1("signals"),
  L2("staged"),
  L3("memory");

  private final String route;

  TrustLevel(String route) {
    this.route = route;
  }

  public String route() {
    return route;
  }

  @Override
  public String spelling() {
    return name();
  }
}
