id: sess_2026_12_25_oxtewk8
started_at: "2026-12-25T19:48:29.459Z"
ended_at: "2026-12-25T19:48:29.459Z"
summary: 修复了 src/book.js 的重复退款
signals_captured: 10
signals_routed:
  L0: 0
  L1: 1
  L2: 2
  L3: 7
domains_touched:
  - payments
decisions_made:
  - Keep retries
unresolved:
  - Pick a timeout
