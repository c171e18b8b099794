id: mem_2026_12_25_graphql_sfdgnxe
type: rejection
domain: unknown
scope: local
status: active
origin: reported
subject:
  name: GraphQL
summary: GraphQL
rejected:
  what: GraphQL
  reason: Kiosks cache by URL
behavior_effect:
  type: avoid_suggestion
  instruction: ""
revisit:
  when: []
  status: not_met
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_user_rejection_inyr0z8
    - type: commit
      id: "85edf5fdd1bee6d399f849d51528b17435469941"
  user_said: 别用 GraphQL
  captured_at: "2026-12-25T19:48:22.223Z"
confidence:
  level: high
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T19:48:22.223Z"
updated_at: "2026-12-25T19:48:22.223Z"
