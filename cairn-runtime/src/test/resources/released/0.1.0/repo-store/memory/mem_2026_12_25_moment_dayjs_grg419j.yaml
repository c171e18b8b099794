id: mem_2026_12_25_moment_dayjs_grg419j
type: transition
domain: dependencies
scope: local
status: active
origin: git
subject:
  name: moment → dayjs
  category: npm
summary: Replaced on 2026-12-25 in 1558e2c.
chosen:
  what: dayjs
  reason: "Commit: “Because moment doubled the size of the bundle.”"
rejected:
  what: moment
  reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
forbid:
  - dependency:moment
source:
  kind: git-dependency
  refs:
    - type: commit
      id: "1558e2c4263903873c42d3e5433b805ce88ccc8e"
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
