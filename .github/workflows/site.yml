# Tests every change, and publishes the default branch to GitHub Pages.
name: Site

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read
  pages: read

# A later push waits for an earlier one, so an old build never replaces a new build.
concurrency: site-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers.
    container:
      image: node:22-bookworm
      options: --ipc=host
    timeout-minutes: 90
    env:
      IS_PUBLISHED: ${{ github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch }}
    outputs:
      is-published: ${{ env.IS_PUBLISHED }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # This step comes early, so that a repository without Pages is told at once.
      - id: pages
        if: env.IS_PUBLISHED == 'true'
        uses: actions/configure-pages@v5
      # The npm scripts get Rust and Firefox's driver through micromamba.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Lint, test and build
        # Firefox does not start in a home folder that belongs to another user.
        run: HOME=/root .ci/run
        env:
          PATHSCOPE_SITE: ${{ steps.pages.outputs.base_url }}
      - if: env.IS_PUBLISHED == 'true'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    needs: build
    if: needs.build.outputs.is-published == 'true'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
