id: mem_2026_12_25_both_stores_share_c4rou4t
type: decision
domain: storage
scope: local
status: active
origin: reported
subject:
  name: Both stores share the domain's record formats
summary: Both stores share the domain's record formats
chosen:
  what: Both stores share the domain's record formats
  reason: A move must keep every field, and unknown keys must survive a rewrite
rejected:
  what: Jackson databind DTOs for each store
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - map records with Jackson annotations
  - add a stored key
  - write a new store
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_ouj5x82
    - type: file
      id: cairn-domain/src/main/java/dev/cairn/domain/format
  captured_at: "2026-12-25T10:32:56.920Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:56.920Z"
updated_at: "2026-12-31T02:44:41.841Z"
