id: sess_2025_05_07_c3
started_at: 2025-05-07T08:00:00.000Z
ended_at: 2025-05-07T16:00:00.000Z
summary: Settled how fares are stored
signals_captured: 3
signals_routed:
  L0: 0
  L1: 2
  L2: 1
  L3: 0
domains_touched:
  - database
decisions_made: []
unresolved:
  - Refund window
context_injections: []
