id: sig_conv_2025_05_07_decision_b2
source_ear: conversation
signal_type: decision
raw_data:
  what: 票价按分存储
  reason: 浮点数对不上账
  subject: 票价按分存储
  scope: local
inferred:
  probable_type: decision
  probable_domain: database
  confidence: medium
captured_at: 2025-05-07T09:00:00.000Z
