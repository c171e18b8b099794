id: staged_2026_12_25_no_releases_on_xq97sjg
origin_signal: sig_conv_2026_12_25_user_constraint_n1ylfku
review_status: pending
routing_reason: It would bind every task.
draft_memory:
  id: mem_2026_12_25_no_releases_on_xq97sjg
  type: decision
  domain: unknown
  scope: global
  status: active
  origin: reported
  subject:
    name: No releases on Fridays
  summary: No releases on Fridays
  chosen:
    what: No releases on Fridays
    reason: Nobody is on call
  behavior_effect:
    type: require_review
    instruction: ""
  revisit:
    when: []
    status: not_met
  source:
    kind: conversation
    refs:
      - type: session
        id: sig_conv_2026_12_25_user_constraint_n1ylfku
    captured_at: "2026-12-25T19:48:24.043Z"
  confidence:
    level: medium
  health:
    state: ok
    reason: null
  relations:
    related: []
    conflicts: []
  created_at: "2026-12-25T19:48:24.043Z"
  updated_at: "2026-12-25T19:48:24.043Z"
created_at: "2026-12-25T19:48:24.043Z"
