id: staged_2026_12_25_tabs_only_wxdg29d
origin_signal: sig_conv_2026_12_25_user_constraint_duiykui
review_status: rejected
routing_reason: It would bind every task.
draft_memory:
  id: mem_2026_12_25_tabs_only_wxdg29d
  type: decision
  domain: unknown
  scope: global
  status: active
  origin: reported
  subject:
    name: Tabs only
  summary: Tabs only
  chosen:
    what: Tabs only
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
        id: sig_conv_2026_12_25_user_constraint_duiykui
    captured_at: "2026-12-25T19:48:26.412Z"
  confidence:
    level: medium
  health:
    state: ok
    reason: null
  relations:
    related: []
    conflicts: []
  created_at: "2026-12-25T19:48:26.412Z"
  updated_at: "2026-12-25T19:48:26.412Z"
created_at: "2026-12-25T19:48:26.412Z"
