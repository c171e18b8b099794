last_session_commit: c0ffee1
last_session_at: 2025-05-07T16:00:00.000Z
stage:
  phase: growth
  confidence: 0.4
  status: confirmed
  evidence:
    - source: manual
      signal: Two routes went live
  guidance: []
  last_updated: 2025-05-07T15:00:00.000Z
