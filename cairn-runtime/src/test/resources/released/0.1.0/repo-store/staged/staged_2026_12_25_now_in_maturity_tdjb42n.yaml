id: staged_2026_12_25_now_in_maturity_tdjb42n
origin_signal: sig_conv_2026_12_25_stage_signal_jpw4eg3
review_status: pending
routing_reason: Only a person changes the stage.
phase: maturity
draft_memory:
  id: mem_2026_12_25_now_in_maturity_tdjb42n
  type: decision
  domain: unknown
  scope: local
  status: active
  origin: reported
  subject:
    name: Now in maturity
  summary: Now in maturity
  chosen:
    what: Now in maturity
    reason: ""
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
        id: sig_conv_2026_12_25_stage_signal_jpw4eg3
    captured_at: "2026-12-25T19:48:27.740Z"
  confidence:
    level: medium
  health:
    state: ok
    reason: null
  relations:
    related: []
    conflicts: []
  created_at: "2026-12-25T19:48:27.740Z"
  updated_at: "2026-12-25T19:48:27.740Z"
created_at: "2026-12-25T19:48:27.740Z"
