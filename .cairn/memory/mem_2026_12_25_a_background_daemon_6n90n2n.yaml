id: mem_2026_12_25_a_background_daemon_6n90n2n
type: rejection
domain: performance
scope: local
status: active
origin: reported
subject:
  name: A background daemon
summary: A background daemon
rejected:
  what: A background daemon
  reason: It can serve stale memory and must be kept alive; a class-data archive and stat-checked caches are quick enough
behavior_effect:
  type: avoid_suggestion
  instruction: ""
revisit:
  when: []
  status: not_met
keywords:
  - nailgun
  - resident process
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_user_rejection_secpp1r
  captured_at: "2026-12-25T10:32:54.427Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:54.427Z"
updated_at: "2026-12-25T10:32:54.427Z"
