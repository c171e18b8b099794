id: mem_2025_03_04_sign_tickets_with_1b0jou5
type: decision
domain: unknown
scope: local
status: active
origin: adr
subject:
  name: Sign tickets with Ed25519
summary: We will sign tickets with Ed25519.
chosen:
  what: We will sign tickets with Ed25519.
  reason: Gates must check a ticket while they are offline.
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when: []
  status: not_met
source:
  kind: manual
  refs:
    - type: manual
      id: adr:docs/adr/0001-tickets.md@accepted-b2ap530o
  captured_at: "2025-03-04T00:00:00Z"
confidence:
  level: high
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2025-03-04T00:00:00Z"
updated_at: "2025-03-04T00:00:00Z"
