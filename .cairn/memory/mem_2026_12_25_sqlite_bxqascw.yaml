id: mem_2026_12_25_sqlite_bxqascw
type: rejection
domain: storage
scope: local
status: active
origin: reported
subject:
  name: SQLite
summary: SQLite
rejected:
  what: SQLite
  reason: Memory must be readable, diffable and mergeable through Git; a database file is none of these
behavior_effect:
  type: avoid_suggestion
  instruction: ""
revisit:
  when: []
  status: not_met
forbid:
  - dependency:sqlite-jdbc
keywords:
  - database
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_user_rejection_bp54vrx
  captured_at: "2026-12-25T10:32:53.086Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T10:32:53.086Z"
updated_at: "2026-12-25T10:32:53.086Z"
