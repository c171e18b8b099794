id: staged_2025_05_07_票价按分存储
origin_signal: sig_conv_2025_05_07_decision_b2
draft_memory:
  type: decision
  domain: database
  scope: local
  subject:
    name: 票价按分存储
  summary: 票价按分存储
  behavior_effect:
    type: prefer_approach
    instruction: "[TODO: review and refine]"
review_status: pending
routing_reason: "L1 accumulation: 3 signals for same domain+subject"
created_at: 2025-05-07T11:00:00.000Z
