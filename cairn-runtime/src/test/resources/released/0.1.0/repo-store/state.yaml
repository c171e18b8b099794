stage:
  phase: growth
  confidence: 1.0
  status: confirmed
  evidence:
    - source: manual
      signal: confirmed by a person
  guidance:
    - Build on the current stack; justify each new dependency.
  last_updated: "2026-12-25T19:48:28.469Z"
