id: sig_conv_2026_12_25_user_rejection_pvwon2a
source_ear: conversation
signal_type: user-rejection
raw_data:
  what: Redis
  revisit_when:
    - traffic doubles
  forbid:
    - dependency:ioredis
  keywords:
    - cache
  files:
    - src/book.js
  subject: Redis
  scope: local
inferred:
  probable_type: rejection
  probable_domain: booking
  confidence: medium
captured_at: "2026-12-25T19:48:28.101Z"
