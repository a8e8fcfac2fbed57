name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Allow the user namespaces that Codex's sandbox needs
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: sh .ci/run

  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # The tests of undo and of the shell reader really run lines that are written for GNU's programs and bash 5.
      - name: Install the shells and GNU's programs
        run: |
          brew install bash fish coreutils findutils gnu-sed
          for formula in coreutils findutils gnu-sed; do
            echo "$(brew --prefix "$formula")/libexec/gnubin" >> "$GITHUB_PATH"
          done
          echo "$(brew --prefix bash)/bin" >> "$GITHUB_PATH"
      - run: npm ci
      - run: npm test

  windows:
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - run: npm run build
      # The other files are skipped: their sandboxes and cases need POSIX paths, modes, signals and shell scripts.
      - run: node scripts/bun.js test --timeout 180000 ./test/platforms.test.js ./test/windows-clients.test.js
