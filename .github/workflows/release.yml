# A tag vVERSION makes a draft release. Nothing goes to npm, the MCP registry, a tap or a bucket.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  platform:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15, windows-2025, windows-11-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          # Temurin has no JDK 17 for Windows on Arm.
          distribution: ${{ matrix.runner == 'windows-11-arm' && 'microsoft' || 'temurin' }}
          java-version: 17
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build, and use each form without Java
        run: >-
          ./mvnw${{ runner.os == 'Windows' && '.cmd' || '' }} -B -Dquick -Pself-contained -Pchannels -pl cairn-dist -am
          -Dtest=none -Dsurefire.failIfNoSpecifiedTests=false
          -Dit.test=ReleaseIT -Dfailsafe.failIfNoSpecifiedTests=false verify
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: |
            cairn-dist/target/release/*-x64*
            cairn-dist/target/release/*-arm64*
          if-no-files-found: error

  release:
    needs: platform
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v5
        with:
          path: cairn-dist/target/release
          merge-multiple: true
      - name: Check that the tag is the POM's version
        run: test -f "cairn-dist/target/release/cairn-${GITHUB_REF_NAME#v}-linux-x64.tar.gz"
      - name: Add the channels
        run: >-
          ./mvnw -B -Dquick -Dmaven.test.skip -Pchannels -pl cairn-dist -am package
          "-Drelease.url=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
          "-Dmcp.name=io.github.$GITHUB_REPOSITORY_OWNER/cairn"
      - run: cairn-dist/validate
      - name: Attach everything to a draft
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
          cairn-dist/target/release/* cairn-cli/target/cairn.jar cairn-mcp/target/cairn-mcp-server.jar
