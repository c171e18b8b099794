id: mem_2025_05_07_redis_sessions
type: rejection
domain: auth
scope: local
status: active
health:
  state: ok
  reason: null
confidence:
  level: medium
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2025_05_07_user_rejection_a1
  captured_at: 2025-05-07T10:00:00.000Z
subject:
  name: Redis sessions
summary: Redis sessions
behavior_effect:
  type: avoid_suggestion
  instruction: "[TODO: review and refine]"
revisit:
  when:
    - "[TODO]"
  status: not_met
relations:
  related: []
  conflicts: []
created_at: 2025-05-07T10:00:00.000Z
updated_at: 2025-05-07T10:00:00.000Z
