id: sig_conv_2025_05_07_user_rejection_a1
source_ear: conversation
signal_type: user-rejection
raw_data:
  what: Redis sessions
  reason: A restart logged every passenger out
  subject: Redis sessions
  scope: local
inferred:
  probable_type: rejection
  probable_domain: auth
  confidence: medium
captured_at: 2025-05-07T09:00:00.000Z
