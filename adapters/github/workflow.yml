# Copy this to .github/workflows/cairn.yml, and name the repository and commit of the Cairn that you use.
name: Cairn
on: pull_request
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: cairn-${{ github.ref }}
  cancel-in-progress: true
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: OWNER/cairn@COMMIT
        with:
          strict: false
