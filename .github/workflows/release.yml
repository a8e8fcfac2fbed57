name: Release

on:
  push:
    tags: ["v*"]

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    # Bun compiles ahead of time only for the platform that it runs on.
    strategy:
      matrix:
        include:
          - { target: darwin-arm64, runner: macos-15 }
          - { target: darwin-x64, runner: macos-15-intel }
          - { target: linux-x64, runner: ubuntu-24.04 }
          - { target: linux-arm64, runner: ubuntu-24.04-arm }
          - { target: windows-x64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - run: npm run build:${{ matrix.target }}
        env:
          # Where `nyolo update` looks.
          NYOLO_RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases/latest/download
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/nyolo-*

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum nyolo-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" nyolo-* SHA256SUMS --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
