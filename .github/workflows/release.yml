# Attaches the built files, the npm package and the command's binaries to a tag such as v1.2.0.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - name: Build
        run: |
          ./build.sh -version "${GITHUB_REF_NAME#v}"
          .ci/binaries release
          cp dist/{index.html,goldspan.js,goldspan.d.ts,goldspan.tgz,LICENCES.txt} release
          cd release
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
          path: release
      - name: Attach the files to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
