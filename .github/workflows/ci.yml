# Tests each push and pull request. A tag such as v0.2.0 also gets a release, and its page is published.
name: CI

on: [push, pull_request]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-latest
    # On Debian the tasks install their own tools, and Debian 12's glibc is old enough for most.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: |
          wanted="v$(cargo pkgid --package caldoria | sed 's/.*[#@]//')"
          if [ "$GITHUB_REF_NAME" != "$wanted" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml calls for $wanted"
            exit 1
          fi
      - name: Test
        run: bash .ci/run
      - name: Build the release, install it and play
        if: github.ref_type == 'tag'
        run: |
          cargo xtask dist
          apt-get install -y ./target/dist/*.deb
          caldoria autoplay --seed 7
      - uses: actions/upload-artifact@v6
        if: github.ref_type == 'tag'
        with:
          name: dist
          path: target/dist
          if-no-files-found: error

  # Only these two jobs may write, and they run none of the project's code.
  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
      - name: Attach the files to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum --check SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber ./*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
          fi

  pages:
    if: github.ref_type == 'tag'
    needs: release
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
      - name: Put the page at the site's root, and under its own name
        run: |
          mkdir site
          cp caldoria.html site/index.html
          cp caldoria.html site/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
