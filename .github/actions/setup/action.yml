name: Set up
description: Node, Rust and the project's npm packages

inputs:
  targets:
    description: Rust targets to add, separated by commas
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
    - uses: dtolnay/rust-toolchain@master
      with:
        # Pinned, so that a new clippy lint cannot fail an unchanged project.
        toolchain: "1.95"
        components: clippy, rustfmt
        targets: ${{ inputs.targets }}
    - uses: Swatinem/rust-cache@v2
    - run: npm ci
      shell: bash
