id: mem_2026_12_25_0dgoav6
type: decision
domain: payments
scope: local
status: superseded
origin: reported
subject:
  name: 票价用浮点数
summary: 票价用浮点数
chosen:
  what: 票价用浮点数
  reason: 写起来简单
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
      id: sig_conv_2026_12_25_decision_jk6w1p6
  captured_at: "2026-12-25T19:48:19.678Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related:
    - mem_2026_12_25_shi51ft
  conflicts: []
created_at: "2026-12-25T19:48:19.678Z"
updated_at: "2026-12-25T19:48:20.264Z"
