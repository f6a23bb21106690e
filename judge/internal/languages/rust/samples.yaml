# The file is included in the crate's root, where it may not speak for the crate.
build: |
  sed 's/^#!\[.*//' solution.rs >own.rs && mv own.rs solution.rs
  rustc --edition=2021 chalkboard_main.rs -o program
run: ./program
