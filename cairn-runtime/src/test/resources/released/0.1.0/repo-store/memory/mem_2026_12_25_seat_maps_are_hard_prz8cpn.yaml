id: mem_2026_12_25_seat_maps_are_hard_prz8cpn
type: debt
domain: unknown
scope: local
status: archived
origin: reported
subject:
  name: Seat maps are hard-coded
summary: Seat maps are hard-coded
chosen:
  what: Seat maps are hard-coded
  reason: There are only two ships
behavior_effect:
  type: warn_before
  instruction: ""
revisit:
  when:
    - a third ship is bought
  status: not_met
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_debt_acceptance_h9mod6j
  captured_at: "2026-12-25T19:48:22.749Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T19:48:22.749Z"
updated_at: "2026-12-25T19:48:23.536Z"
