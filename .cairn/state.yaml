stage:
  phase: growth
  confidence: 0.4
  status: advisory
  evidence: []
  guidance: []
  last_updated: "1970-01-01T00:00:00Z"
