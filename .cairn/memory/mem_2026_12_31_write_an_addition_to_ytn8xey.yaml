id: mem_2026_12_31_write_an_addition_to_ytn8xey
type: decision
domain: storage
scope: local
status: active
origin: reported
subject:
  name: Write an addition to an entry as a file of its own
summary: Write an addition to an entry as a file of its own
chosen:
  what: Write an addition to an entry as a file of its own
  reason: A forge runs no merge driver, so two branches must not touch one file
rejected:
  what: A Git merge driver
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - resolve conflicts in entries
  - append a reason to the entry's file
  - set up gitattributes for the store
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_31_decision_m11pely
  captured_at: "2026-12-31T02:44:44.167Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-31T02:44:44.167Z"
updated_at: "2026-12-31T02:44:44.167Z"
