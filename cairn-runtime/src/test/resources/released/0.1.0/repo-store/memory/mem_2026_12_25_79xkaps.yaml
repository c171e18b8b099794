id: mem_2026_12_25_79xkaps
type: experiment
domain: payments
scope: local
status: active
origin: reported
subject:
  name: 退款执行了两次
summary: 退款执行了两次
chosen:
  what: 退款执行了两次
  reason: 网关超时后会重试
behavior_effect:
  type: warn_before
  instruction: Send the `Idempotency-Key` header
revisit:
  when: []
  status: not_met
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_historical_reference_tdl71z9
    - type: file
      id: src/**/*.js
  captured_at: "2026-12-25T19:48:21.212Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T19:48:21.212Z"
updated_at: "2026-12-25T19:48:21.212Z"
