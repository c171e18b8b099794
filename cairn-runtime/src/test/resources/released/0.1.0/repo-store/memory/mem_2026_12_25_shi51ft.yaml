id: mem_2026_12_25_shi51ft
type: decision
domain: payments
scope: local
status: active
origin: reported
subject:
  name: 票价以分为单位存储
summary: 票价以分为单位存储
chosen:
  what: 票价以分为单位存储
  reason: 浮点数会丢失精度
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_qnr7s71
  captured_at: "2026-12-25T19:48:20.264Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
  supersedes:
    - mem_2026_12_25_0dgoav6
created_at: "2026-12-25T19:48:20.264Z"
updated_at: "2026-12-25T19:48:20.264Z"
