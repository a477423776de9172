# The long forms of the tests, which are too slow for every push.
name: Weekly

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  lint:
    strategy:
      fail-fast: false
      matrix:
        platform: [android, armv7, ios, macos, windows]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - run: npm run lint:platforms -- ${{ matrix.platform }}

  long-form:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: arm, run: npm run test:arm }
          - name: rules
            run: |
              cargo test -p sttt-rules -- --ignored
              PROPTEST_CASES=3000 cargo test -p sttt-rules
          - name: notations
            run: |
              PROPTEST_CASES=150000 cargo test -p sttt-rules read_or_refused
              PROPTEST_CASES=1000000 cargo test --release -p sttt-rules never_read
          - { name: engine, run: cargo test -p sttt-engine -- --ignored }
          - { name: coach, run: cargo test -p sttt-coach -- --ignored }
          - { name: lab, run: cargo test -p sttt-lab -- --ignored }
          - name: saves
            run: >-
              STTT_HISTORIES=100000 STTT_MOVES=81 STTT_CUTS=100000 STTT_MUTATIONS=10000
              STTT_ACTIONS=1000000
              CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS=true
              cargo test --release -p sttt-game --lib -- laws faults
          - {
              name: live,
              run: STTT_LIVE_MATCHES=1000 cargo test --release -p sttt-game --lib storm,
            }
          - { name: hints, run: STTT_PUZZLES=1000 cargo test -p sttt-game --lib hints_follow }
          - {
              name: followers,
              run: STTT_STEPS=60 STTT_FOLLOWERS=3 cargo test -p sttt-game --lib followers,
            }
          - { name: window journeys, run: STTT_WHOLE_JOURNEYS=1 npm test -- window }
          - { name: window kills, run: STTT_KILLS=500 npm test -- window }
          # `npm test` installs the browser, and runs the short forms of the rest too.
          - { name: monkey, run: STTT_MONKEY_STEPS=10000 npm test -- browser }
          - { name: tour, run: STTT_WHOLE_TOUR=1 npm test -- browser }
          - { name: double taps, run: STTT_ALL_CONTROLS=1 STTT_ALL_TAPS=1 npm test -- browser }
          - { name: browser kills, run: STTT_KILLS=100 npm test -- browser }
    runs-on: ubuntu-24.04
    # GitHub ends any job at 360.
    timeout-minutes: 350
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      # It installs the relay.
      - uses: mamba-org/setup-micromamba@v2
      - run: ${{ matrix.run }}

  mutants:
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    runs-on: ubuntu-24.04
    timeout-minutes: 350
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - run: cargo install --locked cargo-mutants
      # Some mutants change nothing that can be seen, so those that survive (2) or hang (3) are for
      # a person to read.
      - run: >-
          cargo mutants --in-place -p sttt-rules -p sttt-game --shard ${{ matrix.shard }}/12
          || [[ $? == [23] ]]
      - uses: actions/upload-artifact@v4
        with:
          name: mutants-${{ matrix.shard }}
          overwrite: true
          path: mutants.out/missed.txt
