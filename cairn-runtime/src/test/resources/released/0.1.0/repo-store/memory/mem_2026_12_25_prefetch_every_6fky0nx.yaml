id: mem_2026_12_25_prefetch_every_6fky0nx
type: rejection
domain: core
scope: local
status: active
origin: git
subject:
  name: Prefetch every timetable
summary: Tried in a4e28bf, reverted on 2026-12-25 in 32bae56.
rejected:
  what: Prefetch every timetable
  reason: "Commit: “It ran the kiosks out of memory.”"
behavior_effect:
  type: avoid_suggestion
  instruction: ""
revisit:
  when: []
  status: not_met
source:
  kind: git-revert
  refs:
    - type: commit
      id: "32bae56b0634d5d01334edf8b5b9c3e154a87a54"
    - type: commit
      id: a4e28bfe5a1e0c1732305728fcbb74967ef1c2e2
    - type: file
      id: src/book.js
  captured_at: "2026-12-25T19:47:04Z"
confidence:
  level: high
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T19:47:04Z"
updated_at: "2026-12-25T19:47:04Z"
