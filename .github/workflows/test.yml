name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-latest, sandbox: full}
          - {os: macos-latest, sandbox: seatbelt}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Allow user namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # Without this, the tests could pass at a weaker level.
      - name: Prove the sandbox and each toolchain
        run: go run ./judge doctor --sandbox ${{ matrix.sandbox }}
      # A runner lacks some toolchains and debuggers. With CI unset their tests skip; .ci/run has them all.
      - name: Test
        if: ${{ !cancelled() }}
        run: env -u CI make test
