id: mem_2026_12_25_8thbjo1
type: decision
domain: unknown
scope: global
status: active
origin: confirmed
subject:
  name: 日志不得包含乘客姓名
summary: 日志不得包含乘客姓名
chosen:
  what: 日志不得包含乘客姓名
  reason: 隐私
behavior_effect:
  type: require_review
  instruction: ""
revisit:
  when: []
  status: not_met
forbid:
  - text:passenger.name
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_user_constraint_geujgay
  captured_at: "2026-12-25T19:48:24.751Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T19:48:24.751Z"
updated_at: "2026-12-25T19:48:25.549Z"
confirmed_at: "2026-12-25T19:48:25.549Z"
