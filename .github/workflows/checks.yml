name: Checks

# A push to main runs these through pages.yml, which publishes only if they pass.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    # Pinned: from 26.04 on, the package webkit2gtk-driver has another name.
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: .ci/run
