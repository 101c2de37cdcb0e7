# Nearly every release of DSH changes something that a plugin uses. This finds out before users do.
name: Newest DSH

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  host-tests:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Install Chinese fonts
        run: sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends fonts-noto-cjk
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - name: Run the host and browser tests on the newest wheel
        run: npm test -- e2e-wheel
        env:
          MIANMIAN_WHEEL: newest
          MIANMIAN_BROWSER: /usr/bin/google-chrome
