id: mem_2026_12_31_tell_gbk_from_lf9tpdd
type: decision
domain: storage
scope: local
status: active
origin: reported
subject:
  name: Tell GBK from Windows-1252 by a rule of our own
summary: Tell GBK from Windows-1252 by a rule of our own
chosen:
  what: Tell GBK from Windows-1252 by a rule of our own
  reason: Released stores may be in either, and of eight short GBK files juniversalchardet guessed two right and ICU4J one
rejected:
  what: juniversalchardet
  reason: ""
also_rejected:
  - what: ICU4J
    reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - guess a file's encoding
  - use a charset detection library
  - simplify text decoding
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_31_decision_u3ln201
    - type: file
      id: cairn-files
  captured_at: "2026-12-31T02:51:34.174Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-31T02:51:34.174Z"
updated_at: "2026-12-31T02:51:34.174Z"
