id: mem_2026_12_25_queue_bookings_in_88f7z2h
type: decision
domain: booking
scope: local
status: active
origin: confirmed
subject:
  name: Queue bookings in Postgres
summary: Queue bookings in Postgres
chosen:
  what: Queue bookings in Postgres
  reason: "One store to back up: \"simple\" | cheap"
rejected:
  what: Kafka
  reason: ""
also_rejected:
  - what: RabbitMQ
    reason: ""
behavior_effect:
  type: prefer_approach
  instruction: ""
revisit:
  when:
    - contributors >= 50
  status: not_met
forbid:
  - dependency:kafkajs
keywords:
  - broker
source:
  kind: conversation
  refs:
    - type: session
      id: sig_conv_2026_12_25_decision_cxt8bmr
    - type: file
      id: src/book.js
  captured_at: "2026-12-25T19:48:18.311Z"
confidence:
  level: medium
health:
  state: ok
  reason: null
relations:
  related: []
  conflicts: []
created_at: "2026-12-25T19:48:18.311Z"
updated_at: "2026-12-25T19:48:18.956Z"
confirmed_at: "2026-12-25T19:48:18.956Z"
