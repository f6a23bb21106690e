# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {board: [["X"]]}
    output: [["X"]]
  - name: "every-3-2"
    input: {board: [["O", "O"]]}
    output: [["O", "O"]]
  - name: "every-3-3"
    input: {board: [["O", "X"]]}
    output: [["O", "X"]]
  - name: "every-3-4"
    input: {board: [["X", "O"]]}
    output: [["X", "O"]]
  - name: "every-3-5"
    input: {board: [["X", "X"]]}
    output: [["X", "X"]]
  - name: "every-3-6"
    input: {board: [["O"], ["O"]]}
    output: [["O"], ["O"]]
  - name: "every-3-7"
    input: {board: [["O"], ["X"]]}
    output: [["O"], ["X"]]
  - name: "every-3-8"
    input: {board: [["X"], ["O"]]}
    output: [["X"], ["O"]]
  - name: "every-3-9"
    input: {board: [["X"], ["X"]]}
    output: [["X"], ["X"]]
  - name: "every-3-10"
    input: {board: [["O", "O"], ["O", "O"]]}
    output: [["O", "O"], ["O", "O"]]
  - name: "every-3-11"
    input: {board: [["O", "O"], ["O", "X"]]}
    output: [["O", "O"], ["O", "X"]]
  - name: "every-3-12"
    input: {board: [["O", "O"], ["X", "O"]]}
    output: [["O", "O"], ["X", "O"]]
  - name: "every-3-13"
    input: {board: [["O", "O"], ["X", "X"]]}
    output: [["O", "O"], ["X", "X"]]
  - name: "every-3-14"
    input: {board: [["O", "X"], ["O", "O"]]}
    output: [["O", "X"], ["O", "O"]]
  - name: "every-3-15"
    input: {board: [["O", "X"], ["O", "X"]]}
    output: [["O", "X"], ["O", "X"]]
  - name: "every-3-16"
    input: {board: [["O", "X"], ["X", "O"]]}
    output: [["O", "X"], ["X", "O"]]
  - name: "every-3-17"
    input: {board: [["O", "X"], ["X", "X"]]}
    output: [["O", "X"], ["X", "X"]]
  - name: "every-3-18"
    input: {board: [["X", "O"], ["O", "O"]]}
    output: [["X", "O"], ["O", "O"]]
  - name: "every-3-19"
    input: {board: [["X", "O"], ["O", "X"]]}
    output: [["X", "O"], ["O", "X"]]
  - name: "every-3-20"
    input: {board: [["X", "O"], ["X", "O"]]}
    output: [["X", "O"], ["X", "O"]]
  - name: "every-3-21"
    input: {board: [["X", "O"], ["X", "X"]]}
    output: [["X", "O"], ["X", "X"]]
  - name: "every-3-22"
    input: {board: [["X", "X"], ["O", "O"]]}
    output: [["X", "X"], ["O", "O"]]
  - name: "every-3-23"
    input: {board: [["X", "X"], ["O", "X"]]}
    output: [["X", "X"], ["O", "X"]]
  - name: "every-3-24"
    input: {board: [["X", "X"], ["X", "O"]]}
    output: [["X", "X"], ["X", "O"]]
  - name: "every-3-25"
    input: {board: [["X", "X"], ["X", "X"]]}
    output: [["X", "X"], ["X", "X"]]
  - name: "every-3-26"
    input: {board: [["O", "O", "O"]]}
    output: [["O", "O", "O"]]
  - name: "every-3-27"
    input: {board: [["O", "O", "X"]]}
    output: [["O", "O", "X"]]
  - name: "every-3-28"
    input: {board: [["O", "X", "O"]]}
    output: [["O", "X", "O"]]
  - name: "every-3-29"
    input: {board: [["O", "X", "X"]]}
    output: [["O", "X", "X"]]
  - name: "every-3-30"
    input: {board: [["X", "O", "O"]]}
    output: [["X", "O", "O"]]
  - name: "every-3-31"
    input: {board: [["X", "X", "O"]]}
    output: [["X", "X", "O"]]
  - name: "every-3-32"
    input: {board: [["X", "X", "X"]]}
    output: [["X", "X", "X"]]
  - name: "every-3-33"
    input: {board: [["O", "O", "O"], ["O", "O", "O"]]}
    output: [["O", "O", "O"], ["O", "O", "O"]]
  - name: "every-3-34"
    input: {board: [["O", "O", "O"], ["O", "O", "X"]]}
    output: [["O", "O", "O"], ["O", "O", "X"]]
  - name: "every-3-35"
    input: {board: [["O", "O", "O"], ["O", "X", "O"]]}
    output: [["O", "O", "O"], ["O", "X", "O"]]
  - name: "every-3-36"
    input: {board: [["O", "O", "O"], ["O", "X", "X"]]}
    output: [["O", "O", "O"], ["O", "X", "X"]]
  - name: "every-3-37"
    input: {board: [["O", "O", "O"], ["X", "O", "O"]]}
    output: [["O", "O", "O"], ["X", "O", "O"]]
  - name: "every-3-38"
    input: {board: [["O", "O", "O"], ["X", "O", "X"]]}
    output: [["O", "O", "O"], ["X", "O", "X"]]
  - name: "every-3-39"
    input: {board: [["O", "O", "O"], ["X", "X", "O"]]}
    output: [["O", "O", "O"], ["X", "X", "O"]]
  - name: "every-3-40"
    input: {board: [["O", "O", "O"], ["X", "X", "X"]]}
    output: [["O", "O", "O"], ["X", "X", "X"]]
  - name: "dense-4-1"
    input: {board: [["O", "X", "X"], ["X", "X", "O"], ["O", "X", "X"], ["X", "O", "X"]]}
    output: [["O", "X", "X"], ["X", "X", "O"], ["O", "X", "X"], ["X", "O", "X"]]
  - name: "dense-4-2"
    input: {board: [["O", "X", "X", "X"], ["X", "X", "O", "O"], ["O", "O", "X", "X"], ["X", "X", "X", "O"]]}
    output: [["O", "X", "X", "X"], ["X", "X", "O", "O"], ["O", "O", "X", "X"], ["X", "X", "X", "O"]]
  - name: "dense-4-3"
    input: {board: [["X", "O", "O"], ["O", "O", "O"]]}
    output: [["X", "O", "O"], ["O", "O", "O"]]
  - name: "dense-4-4"
    input: {board: [["X", "X", "X"], ["X", "X", "X"], ["O", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["O", "X", "X"]]
  - name: "dense-4-5"
    input: {board: [["X", "X"], ["X", "X"], ["X", "X"], ["X", "O"]]}
    output: [["X", "X"], ["X", "X"], ["X", "X"], ["X", "O"]]
  - name: "dense-4-6"
    input: {board: [["X", "O", "O", "X"], ["O", "O", "X", "O"], ["X", "X", "X", "X"]]}
    output: [["X", "O", "O", "X"], ["O", "O", "X", "O"], ["X", "X", "X", "X"]]
  - name: "dense-4-7"
    input: {board: [["X", "O", "O", "X"]]}
    output: [["X", "O", "O", "X"]]
  - name: "dense-4-8"
    input: {board: [["X", "X", "X"], ["X", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "X", "X"]]
  - name: "dense-4-9"
    input: {board: [["O", "O"], ["O", "O"], ["O", "O"]]}
    output: [["O", "O"], ["O", "O"], ["O", "O"]]
  - name: "dense-4-10"
    input: {board: [["O", "O", "O", "O"], ["O", "X", "O", "O"]]}
    output: [["O", "O", "O", "O"], ["O", "X", "O", "O"]]
  - name: "dense-4-11"
    input: {board: [["O", "X", "X"], ["O", "O", "X"]]}
    output: [["O", "X", "X"], ["O", "O", "X"]]
  - name: "dense-4-12"
    input: {board: [["X", "O", "O", "O"], ["O", "O", "O", "O"]]}
    output: [["X", "O", "O", "O"], ["O", "O", "O", "O"]]
  - name: "dense-4-13"
    input: {board: [["O"], ["X"], ["X"]]}
    output: [["O"], ["X"], ["X"]]
  - name: "dense-4-14"
    input: {board: [["O", "X", "X"], ["O", "X", "O"], ["O", "X", "X"]]}
    output: [["O", "X", "X"], ["O", "X", "O"], ["O", "X", "X"]]
  - name: "dense-4-15"
    input: {board: [["O", "O", "O", "O"], ["O", "O", "O", "O"], ["O", "O", "O", "O"], ["O", "O", "O", "O"]]}
    output: [["O", "O", "O", "O"], ["O", "O", "O", "O"], ["O", "O", "O", "O"], ["O", "O", "O", "O"]]
  - name: "dense-4-16"
    input: {board: [["X", "X", "X", "X"], ["X", "X", "O", "X"], ["O", "O", "O", "O"]]}
    output: [["X", "X", "X", "X"], ["X", "X", "O", "X"], ["O", "O", "O", "O"]]
  - name: "dense-4-17"
    input: {board: [["O", "O", "O", "X"], ["O", "O", "O", "X"]]}
    output: [["O", "O", "O", "X"], ["O", "O", "O", "X"]]
  - name: "dense-4-18"
    input: {board: [["O", "X", "X"], ["X", "O", "X"], ["X", "O", "O"], ["X", "X", "X"]]}
    output: [["O", "X", "X"], ["X", "O", "X"], ["X", "O", "O"], ["X", "X", "X"]]
  - name: "dense-4-19"
    input: {board: [["O", "X", "X"], ["O", "X", "X"], ["X", "O", "X"]]}
    output: [["O", "X", "X"], ["O", "X", "X"], ["X", "O", "X"]]
  - name: "dense-4-20"
    input: {board: [["O", "X", "X"], ["O", "O", "X"], ["O", "O", "X"], ["X", "O", "O"]]}
    output: [["O", "X", "X"], ["O", "O", "X"], ["O", "O", "X"], ["X", "O", "O"]]
  - name: "dense-4-21"
    input: {board: [["O", "X", "X"], ["X", "O", "O"], ["O", "X", "X"]]}
    output: [["O", "X", "X"], ["X", "O", "O"], ["O", "X", "X"]]
  - name: "dense-4-22"
    input: {board: [["O", "X", "O", "O"], ["O", "O", "X", "O"]]}
    output: [["O", "X", "O", "O"], ["O", "O", "X", "O"]]
  - name: "dense-4-23"
    input: {board: [["X"], ["X"], ["X"], ["O"]]}
    output: [["X"], ["X"], ["X"], ["O"]]
  - name: "dense-4-24"
    input: {board: [["O", "O", "X", "X"], ["O", "O", "O", "O"], ["X", "X", "X", "O"], ["O", "X", "X", "O"]]}
    output: [["O", "O", "X", "X"], ["O", "O", "O", "O"], ["X", "X", "X", "O"], ["O", "X", "X", "O"]]
  - name: "dense-4-25"
    input: {board: [["O", "O", "X"], ["O", "O", "X"], ["X", "O", "X"]]}
    output: [["O", "O", "X"], ["O", "O", "X"], ["X", "O", "X"]]
  - name: "dense-4-26"
    input: {board: [["X", "X", "O"], ["X", "X", "X"], ["X", "X", "O"]]}
    output: [["X", "X", "O"], ["X", "X", "X"], ["X", "X", "O"]]
  - name: "dense-4-27"
    input: {board: [["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"]]}
    output: [["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"]]
  - name: "dense-4-28"
    input: {board: [["X", "X", "X"], ["X", "X", "X"], ["X", "O", "X"], ["O", "X", "O"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"], ["O", "X", "O"]]
  - name: "dense-4-29"
    input: {board: [["O", "X", "X", "O"], ["O", "X", "O", "O"], ["O", "X", "X", "X"]]}
    output: [["O", "X", "X", "O"], ["O", "X", "O", "O"], ["O", "X", "X", "X"]]
  - name: "dense-4-30"
    input: {board: [["O", "O", "X", "X"], ["X", "X", "X", "X"], ["O", "O", "X", "O"], ["X", "X", "O", "O"]]}
    output: [["O", "O", "X", "X"], ["X", "X", "X", "X"], ["O", "O", "X", "O"], ["X", "X", "O", "O"]]
  - name: "generate-4-1"
    input: {board: [["X", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "O"], ["X", "X", "X", "X"]]}
    output: [["X", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "O"], ["X", "X", "X", "X"]]
  - name: "generate-4-2"
    input: {board: [["X", "X", "X"], ["X", "O", "X"], ["X", "O", "X"]]}
    output: [["X", "X", "X"], ["X", "O", "X"], ["X", "O", "X"]]
  - name: "generate-4-3"
    input: {board: [["X", "X", "X", "O"], ["X", "O", "O", "O"], ["X", "X", "O", "X"]]}
    output: [["X", "X", "X", "O"], ["X", "O", "O", "O"], ["X", "X", "O", "X"]]
  - name: "generate-4-4"
    input: {board: [["O", "X", "X"], ["O", "X", "X"], ["X", "X", "X"]]}
    output: [["O", "X", "X"], ["O", "X", "X"], ["X", "X", "X"]]
  - name: "generate-4-5"
    input: {board: [["X", "X", "O", "O"], ["X", "O", "O", "O"], ["X", "X", "O", "O"], ["O", "X", "O", "X"]]}
    output: [["X", "X", "O", "O"], ["X", "O", "O", "O"], ["X", "X", "O", "O"], ["O", "X", "O", "X"]]
  - name: "generate-4-6"
    input: {board: [["X", "X", "X", "O"], ["X", "X", "X", "X"], ["X", "X", "X", "X"], ["O", "X", "X", "X"]]}
    output: [["X", "X", "X", "O"], ["X", "X", "X", "X"], ["X", "X", "X", "X"], ["O", "X", "X", "X"]]
  - name: "generate-4-7"
    input: {board: [["X", "O", "X"], ["X", "X", "X"], ["X", "X", "O"]]}
    output: [["X", "O", "X"], ["X", "X", "X"], ["X", "X", "O"]]
  - name: "generate-4-8"
    input: {board: [["X", "O", "O"], ["O", "X", "X"], ["O", "X", "X"], ["O", "X", "O"]]}
    output: [["X", "O", "O"], ["O", "X", "X"], ["O", "X", "X"], ["O", "X", "O"]]
  - name: "generate-4-9"
    input: {board: [["X", "X", "X"], ["O", "X", "X"], ["X", "O", "X"], ["X", "X", "X"]]}
    output: [["X", "X", "X"], ["O", "X", "X"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-4-10"
    input: {board: [["X", "X", "X"], ["O", "O", "O"], ["X", "O", "O"]]}
    output: [["X", "X", "X"], ["O", "O", "O"], ["X", "O", "O"]]
  - name: "generate-4-11"
    input: {board: [["O", "X", "X"], ["X", "O", "X"], ["X", "O", "X"]]}
    output: [["O", "X", "X"], ["X", "O", "X"], ["X", "O", "X"]]
  - name: "generate-4-12"
    input: {board: [["X", "X", "O", "X"], ["X", "X", "O", "X"], ["X", "X", "X", "O"]]}
    output: [["X", "X", "O", "X"], ["X", "X", "O", "X"], ["X", "X", "X", "O"]]
  - name: "generate-4-13"
    input: {board: [["X", "X", "O"], ["X", "O", "X"], ["X", "O", "O"], ["O", "O", "X"]]}
    output: [["X", "X", "O"], ["X", "O", "X"], ["X", "O", "O"], ["O", "O", "X"]]
  - name: "generate-4-14"
    input: {board: [["X", "O", "X"], ["X", "O", "X"], ["X", "X", "X"], ["O", "O", "O"]]}
    output: [["X", "O", "X"], ["X", "O", "X"], ["X", "X", "X"], ["O", "O", "O"]]
  - name: "generate-4-15"
    input: {board: [["O", "X", "X"], ["X", "O", "O"], ["X", "X", "O"]]}
    output: [["O", "X", "X"], ["X", "O", "O"], ["X", "X", "O"]]
  - name: "generate-4-16"
    input: {board: [["X", "O", "X"], ["O", "X", "X"], ["O", "X", "X"]]}
    output: [["X", "O", "X"], ["O", "X", "X"], ["O", "X", "X"]]
  - name: "generate-4-17"
    input: {board: [["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-4-18"
    input: {board: [["X", "X", "O"], ["O", "O", "X"], ["O", "X", "X"], ["X", "X", "X"]]}
    output: [["X", "X", "O"], ["O", "O", "X"], ["O", "X", "X"], ["X", "X", "X"]]
  - name: "generate-4-19"
    input: {board: [["O", "O", "X", "X"], ["X", "O", "O", "X"], ["O", "X", "O", "O"], ["O", "O", "X", "X"]]}
    output: [["O", "O", "X", "X"], ["X", "O", "O", "X"], ["O", "X", "O", "O"], ["O", "O", "X", "X"]]
  - name: "generate-4-20"
    input: {board: [["O", "X", "O"], ["O", "O", "O"], ["X", "X", "O"]]}
    output: [["O", "X", "O"], ["O", "O", "O"], ["X", "X", "O"]]
  - name: "generate-4-21"
    input: {board: [["O", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "X", "X"], ["X", "O", "X", "X"]]}
    output: [["O", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "X", "X"], ["X", "O", "X", "X"]]
  - name: "generate-4-22"
    input: {board: [["X", "X", "X"], ["X", "O", "O"], ["X", "O", "X"]]}
    output: [["X", "X", "X"], ["X", "O", "O"], ["X", "O", "X"]]
  - name: "generate-4-23"
    input: {board: [["O", "O", "O"], ["X", "X", "X"], ["O", "X", "X"], ["X", "O", "O"]]}
    output: [["O", "O", "O"], ["X", "X", "X"], ["O", "X", "X"], ["X", "O", "O"]]
  - name: "generate-4-24"
    input: {board: [["X", "X", "X"], ["X", "X", "X"], ["X", "O", "O"], ["O", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["X", "O", "O"], ["O", "X", "X"]]
  - name: "generate-4-25"
    input: {board: [["X", "X", "X", "O"], ["O", "X", "X", "X"], ["O", "O", "X", "O"], ["O", "X", "O", "X"]]}
    output: [["X", "X", "X", "O"], ["O", "X", "X", "X"], ["O", "O", "X", "O"], ["O", "X", "O", "X"]]
  - name: "generate-4-26"
    input: {board: [["O", "X", "O", "X"], ["O", "O", "O", "X"], ["O", "X", "X", "O"]]}
    output: [["O", "X", "O", "X"], ["O", "O", "O", "X"], ["O", "X", "X", "O"]]
  - name: "generate-4-27"
    input: {board: [["O", "X", "X"], ["X", "O", "X"], ["X", "O", "O"], ["X", "O", "X"]]}
    output: [["O", "X", "X"], ["X", "O", "X"], ["X", "O", "O"], ["X", "O", "X"]]
  - name: "generate-4-28"
    input: {board: [["X", "X", "X"], ["O", "O", "O"], ["X", "X", "X"]]}
    output: [["X", "X", "X"], ["O", "O", "O"], ["X", "X", "X"]]
  - name: "generate-4-29"
    input: {board: [["O", "X", "X", "X"], ["X", "O", "O", "X"], ["O", "O", "O", "X"], ["X", "O", "O", "X"]]}
    output: [["O", "X", "X", "X"], ["X", "O", "O", "X"], ["O", "O", "O", "X"], ["X", "O", "O", "X"]]
  - name: "generate-4-30"
    input: {board: [["O", "X", "O", "X"], ["X", "O", "O", "X"], ["X", "X", "O", "X"]]}
    output: [["O", "X", "O", "X"], ["X", "O", "O", "X"], ["X", "X", "O", "X"]]
  - name: "generate-4-31"
    input: {board: [["X", "X", "X"], ["O", "X", "O"], ["O", "O", "X"], ["X", "O", "X"]]}
    output: [["X", "X", "X"], ["O", "X", "O"], ["O", "O", "X"], ["X", "O", "X"]]
  - name: "generate-4-32"
    input: {board: [["X", "O", "O"], ["X", "X", "X"], ["X", "X", "X"]]}
    output: [["X", "O", "O"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-4-33"
    input: {board: [["X", "O", "X", "X"], ["X", "O", "X", "X"], ["X", "X", "X", "X"]]}
    output: [["X", "O", "X", "X"], ["X", "O", "X", "X"], ["X", "X", "X", "X"]]
  - name: "generate-4-34"
    input: {board: [["X", "X", "O"], ["O", "O", "O"], ["O", "O", "X"], ["O", "X", "X"]]}
    output: [["X", "X", "O"], ["O", "O", "O"], ["O", "O", "X"], ["O", "X", "X"]]
  - name: "generate-4-35"
    input: {board: [["X", "X", "X"], ["X", "O", "X"], ["O", "X", "O"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["O", "X", "O"]]
  - name: "generate-4-36"
    input: {board: [["X", "X", "X", "X"], ["X", "O", "O", "O"], ["O", "X", "X", "X"]]}
    output: [["X", "X", "X", "X"], ["X", "O", "O", "O"], ["O", "X", "X", "X"]]
  - name: "generate-4-37"
    input: {board: [["X", "O", "X", "X"], ["O", "O", "X", "X"], ["O", "X", "X", "X"]]}
    output: [["X", "O", "X", "X"], ["O", "O", "X", "X"], ["O", "X", "X", "X"]]
  - name: "generate-4-38"
    input: {board: [["O", "X", "X"], ["X", "O", "X"], ["X", "X", "O"], ["O", "X", "O"]]}
    output: [["O", "X", "X"], ["X", "X", "X"], ["X", "X", "O"], ["O", "X", "O"]]
  - name: "generate-4-39"
    input: {board: [["O", "X", "X", "X"], ["O", "X", "X", "O"], ["X", "O", "O", "X"], ["X", "O", "X", "X"]]}
    output: [["O", "X", "X", "X"], ["O", "X", "X", "O"], ["X", "O", "O", "X"], ["X", "O", "X", "X"]]
  - name: "generate-4-40"
    input: {board: [["O", "O", "O", "O"], ["X", "O", "O", "X"], ["X", "X", "X", "X"]]}
    output: [["O", "O", "O", "O"], ["X", "O", "O", "X"], ["X", "X", "X", "X"]]
  - name: "generate-4-41"
    input: {board: [["O", "X", "O"], ["X", "O", "X"], ["X", "X", "X"]]}
    output: [["O", "X", "O"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-4-42"
    input: {board: [["X", "X", "O"], ["O", "O", "X"], ["O", "O", "X"], ["X", "X", "O"]]}
    output: [["X", "X", "O"], ["O", "O", "X"], ["O", "O", "X"], ["X", "X", "O"]]
  - name: "generate-4-43"
    input: {board: [["O", "X", "X"], ["O", "X", "X"], ["X", "O", "O"]]}
    output: [["O", "X", "X"], ["O", "X", "X"], ["X", "O", "O"]]
  - name: "generate-4-44"
    input: {board: [["X", "O", "X", "O"], ["O", "O", "X", "X"], ["X", "X", "X", "X"]]}
    output: [["X", "O", "X", "O"], ["O", "O", "X", "X"], ["X", "X", "X", "X"]]
  - name: "generate-4-45"
    input: {board: [["X", "O", "X", "X"], ["O", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "O", "X", "X"]]}
    output: [["X", "O", "X", "X"], ["O", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "O", "X", "X"]]
  - name: "generate-4-46"
    input: {board: [["O", "O", "X"], ["X", "X", "X"], ["O", "O", "X"], ["X", "X", "O"]]}
    output: [["O", "O", "X"], ["X", "X", "X"], ["O", "O", "X"], ["X", "X", "O"]]
  - name: "generate-4-47"
    input: {board: [["X", "X", "O"], ["O", "X", "O"], ["X", "X", "X"]]}
    output: [["X", "X", "O"], ["O", "X", "O"], ["X", "X", "X"]]
  - name: "generate-4-48"
    input: {board: [["X", "X", "X", "X"], ["X", "O", "O", "X"], ["O", "X", "O", "O"]]}
    output: [["X", "X", "X", "X"], ["X", "O", "O", "X"], ["O", "X", "O", "O"]]
  - name: "generate-4-49"
    input: {board: [["X", "X", "O"], ["X", "O", "X"], ["X", "X", "X"]]}
    output: [["X", "X", "O"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-4-50"
    input: {board: [["X", "X", "X", "X"], ["O", "O", "X", "X"], ["X", "O", "X", "X"]]}
    output: [["X", "X", "X", "X"], ["O", "O", "X", "X"], ["X", "O", "X", "X"]]
  - name: "generate-4-51"
    input: {board: [["X", "X", "O", "X"], ["O", "O", "O", "O"], ["X", "O", "O", "O"], ["O", "X", "X", "O"]]}
    output: [["X", "X", "O", "X"], ["O", "O", "O", "O"], ["X", "O", "O", "O"], ["O", "X", "X", "O"]]
  - name: "generate-4-52"
    input: {board: [["X", "X", "X", "X"], ["O", "O", "O", "X"], ["X", "X", "O", "X"]]}
    output: [["X", "X", "X", "X"], ["O", "O", "O", "X"], ["X", "X", "O", "X"]]
  - name: "generate-4-53"
    input: {board: [["X", "X", "X"], ["O", "X", "X"], ["X", "O", "X"], ["O", "O", "X"]]}
    output: [["X", "X", "X"], ["O", "X", "X"], ["X", "O", "X"], ["O", "O", "X"]]
  - name: "generate-4-54"
    input: {board: [["O", "O", "X"], ["X", "O", "X"], ["O", "X", "X"]]}
    output: [["O", "O", "X"], ["X", "O", "X"], ["O", "X", "X"]]
  - name: "generate-4-55"
    input: {board: [["X", "X", "X", "X"], ["O", "X", "O", "X"], ["X", "O", "O", "X"], ["X", "X", "X", "X"]]}
    output: [["X", "X", "X", "X"], ["O", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"]]
  - name: "generate-4-56"
    input: {board: [["O", "O", "X", "X"], ["X", "O", "X", "X"], ["X", "X", "O", "O"], ["X", "X", "X", "X"]]}
    output: [["O", "O", "X", "X"], ["X", "O", "X", "X"], ["X", "X", "O", "O"], ["X", "X", "X", "X"]]
  - name: "generate-4-57"
    input: {board: [["O", "X", "O"], ["O", "O", "X"], ["O", "O", "X"]]}
    output: [["O", "X", "O"], ["O", "O", "X"], ["O", "O", "X"]]
  - name: "generate-4-58"
    input: {board: [["X", "X", "O"], ["X", "O", "O"], ["O", "O", "O"], ["O", "X", "X"]]}
    output: [["X", "X", "O"], ["X", "O", "O"], ["O", "O", "O"], ["O", "X", "X"]]
  - name: "generate-4-59"
    input: {board: [["X", "O", "O"], ["X", "O", "O"], ["X", "O", "O"], ["X", "O", "O"]]}
    output: [["X", "O", "O"], ["X", "O", "O"], ["X", "O", "O"], ["X", "O", "O"]]
  - name: "generate-4-60"
    input: {board: [["O", "O", "X"], ["X", "X", "O"], ["O", "X", "O"]]}
    output: [["O", "O", "X"], ["X", "X", "O"], ["O", "X", "O"]]
  - name: "generate-4-61"
    input: {board: [["O", "X", "X"], ["X", "O", "X"], ["X", "X", "X"]]}
    output: [["O", "X", "X"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-4-62"
    input: {board: [["X", "O", "O", "O"], ["X", "O", "O", "X"], ["O", "O", "O", "X"], ["X", "X", "X", "O"]]}
    output: [["X", "O", "O", "O"], ["X", "O", "O", "X"], ["O", "O", "O", "X"], ["X", "X", "X", "O"]]
  - name: "generate-4-63"
    input: {board: [["X", "X", "X"], ["X", "O", "X"], ["X", "O", "X"], ["O", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"], ["O", "X", "X"]]
  - name: "generate-4-64"
    input: {board: [["X", "X", "O"], ["X", "X", "X"], ["X", "O", "O"], ["O", "X", "X"]]}
    output: [["X", "X", "O"], ["X", "X", "X"], ["X", "O", "O"], ["O", "X", "X"]]
  - name: "generate-4-65"
    input: {board: [["O", "O", "O", "O"], ["X", "O", "X", "O"], ["O", "X", "O", "X"], ["O", "X", "O", "X"]]}
    output: [["O", "O", "O", "O"], ["X", "O", "X", "O"], ["O", "X", "O", "X"], ["O", "X", "O", "X"]]
  - name: "generate-4-66"
    input: {board: [["X", "O", "O"], ["X", "O", "X"], ["X", "X", "X"], ["X", "X", "X"]]}
    output: [["X", "O", "O"], ["X", "O", "X"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-4-67"
    input: {board: [["X", "X", "X"], ["X", "O", "X"], ["O", "X", "X"], ["O", "O", "O"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["O", "X", "X"], ["O", "O", "O"]]
  - name: "generate-4-68"
    input: {board: [["O", "X", "X"], ["X", "O", "O"], ["X", "O", "O"]]}
    output: [["O", "X", "X"], ["X", "O", "O"], ["X", "O", "O"]]
  - name: "generate-4-69"
    input: {board: [["X", "O", "X"], ["X", "X", "O"], ["X", "O", "O"], ["X", "X", "O"]]}
    output: [["X", "O", "X"], ["X", "X", "O"], ["X", "O", "O"], ["X", "X", "O"]]
  - name: "generate-4-70"
    input: {board: [["X", "X", "X"], ["O", "X", "X"], ["X", "O", "X"]]}
    output: [["X", "X", "X"], ["O", "X", "X"], ["X", "O", "X"]]
  - name: "generate-6-1"
    input: {board: [["O", "X", "X"], ["X", "O", "X"], ["X", "X", "O"], ["X", "O", "X"], ["X", "X", "O"]]}
    output: [["O", "X", "X"], ["X", "X", "X"], ["X", "X", "O"], ["X", "X", "X"], ["X", "X", "O"]]
  - name: "generate-6-2"
    input: {board: [["O", "X", "X", "X"], ["O", "O", "O", "X"], ["O", "X", "O", "O"], ["X", "O", "X", "O"]]}
    output: [["O", "X", "X", "X"], ["O", "O", "O", "X"], ["O", "X", "O", "O"], ["X", "O", "X", "O"]]
  - name: "generate-6-3"
    input: {board: [["O", "O", "X", "O", "X", "O"], ["O", "O", "X", "O", "O", "O"], ["O", "O", "X", "X", "O", "X"], ["O", "X", "O", "O", "X", "X"], ["O", "O", "X", "X", "X", "X"]]}
    output: [["O", "O", "X", "O", "X", "O"], ["O", "O", "X", "O", "O", "O"], ["O", "O", "X", "X", "O", "X"], ["O", "X", "X", "X", "X", "X"], ["O", "O", "X", "X", "X", "X"]]
  - name: "generate-6-4"
    input: {board: [["X", "X", "X", "X"], ["O", "X", "X", "O"], ["X", "O", "O", "X"], ["X", "O", "X", "O"], ["O", "X", "O", "X"]]}
    output: [["X", "X", "X", "X"], ["O", "X", "X", "O"], ["X", "X", "X", "X"], ["X", "X", "X", "O"], ["O", "X", "O", "X"]]
  - name: "generate-6-5"
    input: {board: [["X", "X", "O", "O", "X", "O"], ["X", "O", "O", "O", "X", "X"], ["X", "O", "X", "X", "X", "O"]]}
    output: [["X", "X", "O", "O", "X", "O"], ["X", "O", "O", "O", "X", "X"], ["X", "O", "X", "X", "X", "O"]]
  - name: "generate-6-6"
    input: {board: [["X", "O", "O"], ["X", "O", "X"], ["X", "O", "O"]]}
    output: [["X", "O", "O"], ["X", "O", "X"], ["X", "O", "O"]]
  - name: "generate-6-7"
    input: {board: [["X", "X", "O", "O", "O"], ["X", "X", "X", "O", "X"], ["X", "O", "X", "X", "X"], ["X", "O", "X", "X", "X"], ["O", "O", "O", "O", "X"], ["X", "O", "O", "X", "X"]]}
    output: [["X", "X", "O", "O", "O"], ["X", "X", "X", "O", "X"], ["X", "O", "X", "X", "X"], ["X", "O", "X", "X", "X"], ["O", "O", "O", "O", "X"], ["X", "O", "O", "X", "X"]]
  - name: "generate-6-8"
    input: {board: [["O", "X", "X", "X", "X"], ["O", "X", "X", "O", "X"], ["O", "X", "X", "O", "X"], ["X", "O", "O", "O", "X"]]}
    output: [["O", "X", "X", "X", "X"], ["O", "X", "X", "O", "X"], ["O", "X", "X", "O", "X"], ["X", "O", "O", "O", "X"]]
  - name: "generate-6-9"
    input: {board: [["O", "O", "O"], ["X", "O", "O"], ["O", "X", "O"]]}
    output: [["O", "O", "O"], ["X", "O", "O"], ["O", "X", "O"]]
  - name: "generate-6-10"
    input: {board: [["X", "X", "X", "O", "O"], ["X", "O", "X", "X", "O"], ["X", "X", "X", "O", "O"], ["O", "O", "O", "O", "O"], ["X", "X", "X", "O", "X"], ["X", "X", "X", "O", "X"]]}
    output: [["X", "X", "X", "O", "O"], ["X", "X", "X", "X", "O"], ["X", "X", "X", "O", "O"], ["O", "O", "O", "O", "O"], ["X", "X", "X", "O", "X"], ["X", "X", "X", "O", "X"]]
  - name: "generate-6-11"
    input: {board: [["X", "O", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "X", "X", "X"]]}
    output: [["X", "O", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "X", "X", "X"]]
  - name: "generate-6-12"
    input: {board: [["O", "X", "X", "X"], ["O", "O", "X", "X"], ["X", "X", "O", "X"], ["X", "X", "O", "X"], ["X", "X", "X", "X"], ["X", "X", "O", "X"]]}
    output: [["O", "X", "X", "X"], ["O", "O", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "O", "X"]]
  - name: "generate-6-13"
    input: {board: [["X", "X", "X", "X", "X", "X"], ["X", "O", "X", "O", "O", "X"], ["O", "X", "X", "X", "O", "O"], ["O", "O", "O", "O", "X", "X"], ["O", "O", "O", "O", "O", "X"], ["O", "X", "O", "X", "X", "X"]]}
    output: [["X", "X", "X", "X", "X", "X"], ["X", "X", "X", "O", "O", "X"], ["O", "X", "X", "X", "O", "O"], ["O", "O", "O", "O", "X", "X"], ["O", "O", "O", "O", "O", "X"], ["O", "X", "O", "X", "X", "X"]]
  - name: "generate-6-14"
    input: {board: [["O", "X", "X"], ["O", "O", "O"], ["X", "X", "O"], ["O", "X", "O"], ["O", "O", "X"], ["X", "X", "X"]]}
    output: [["O", "X", "X"], ["O", "O", "O"], ["X", "X", "O"], ["O", "X", "O"], ["O", "O", "X"], ["X", "X", "X"]]
  - name: "generate-6-15"
    input: {board: [["X", "O", "X", "X"], ["X", "X", "X", "X"], ["X", "O", "O", "X"]]}
    output: [["X", "O", "X", "X"], ["X", "X", "X", "X"], ["X", "O", "O", "X"]]
  - name: "generate-6-16"
    input: {board: [["O", "X", "O", "O", "X"], ["X", "O", "X", "O", "X"], ["X", "X", "X", "O", "X"], ["O", "X", "X", "O", "O"], ["O", "X", "O", "O", "X"], ["X", "X", "X", "X", "X"]]}
    output: [["O", "X", "O", "O", "X"], ["X", "X", "X", "O", "X"], ["X", "X", "X", "O", "X"], ["O", "X", "X", "O", "O"], ["O", "X", "O", "O", "X"], ["X", "X", "X", "X", "X"]]
  - name: "generate-6-17"
    input: {board: [["X", "O", "X", "X", "O", "X"], ["X", "O", "O", "O", "O", "O"], ["X", "O", "O", "O", "X", "X"], ["O", "X", "O", "X", "O", "O"], ["X", "X", "X", "X", "X", "X"]]}
    output: [["X", "O", "X", "X", "O", "X"], ["X", "O", "O", "O", "O", "O"], ["X", "O", "O", "O", "X", "X"], ["O", "X", "O", "X", "O", "O"], ["X", "X", "X", "X", "X", "X"]]
  - name: "generate-6-18"
    input: {board: [["X", "X", "X"], ["X", "O", "O"], ["X", "X", "O"], ["X", "O", "O"]]}
    output: [["X", "X", "X"], ["X", "O", "O"], ["X", "X", "O"], ["X", "O", "O"]]
  - name: "generate-6-19"
    input: {board: [["X", "X", "O"], ["X", "O", "O"], ["X", "X", "X"]]}
    output: [["X", "X", "O"], ["X", "O", "O"], ["X", "X", "X"]]
  - name: "generate-6-20"
    input: {board: [["O", "X", "X", "X"], ["X", "X", "O", "O"], ["O", "X", "O", "X"], ["X", "X", "O", "O"], ["X", "X", "O", "X"], ["X", "X", "X", "X"]]}
    output: [["O", "X", "X", "X"], ["X", "X", "O", "O"], ["O", "X", "O", "X"], ["X", "X", "O", "O"], ["X", "X", "O", "X"], ["X", "X", "X", "X"]]
  - name: "generate-6-21"
    input: {board: [["X", "X", "X", "X"], ["O", "O", "O", "O"], ["X", "X", "X", "X"]]}
    output: [["X", "X", "X", "X"], ["O", "O", "O", "O"], ["X", "X", "X", "X"]]
  - name: "generate-6-22"
    input: {board: [["O", "X", "O"], ["X", "O", "X"], ["O", "X", "O"], ["X", "X", "O"]]}
    output: [["O", "X", "O"], ["X", "X", "X"], ["O", "X", "O"], ["X", "X", "O"]]
  - name: "generate-6-23"
    input: {board: [["O", "O", "X", "O"], ["O", "X", "O", "O"], ["X", "O", "X", "O"]]}
    output: [["O", "O", "X", "O"], ["O", "X", "O", "O"], ["X", "O", "X", "O"]]
  - name: "generate-6-24"
    input: {board: [["X", "X", "X", "X", "X", "X"], ["X", "X", "O", "O", "X", "O"], ["X", "O", "O", "X", "X", "X"], ["X", "X", "O", "O", "X", "X"], ["O", "O", "X", "X", "O", "O"]]}
    output: [["X", "X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X", "O"], ["X", "X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X", "X"], ["O", "O", "X", "X", "O", "O"]]
  - name: "generate-6-25"
    input: {board: [["O", "O", "X", "X"], ["X", "O", "O", "O"], ["X", "O", "O", "O"]]}
    output: [["O", "O", "X", "X"], ["X", "O", "O", "O"], ["X", "O", "O", "O"]]
  - name: "generate-6-26"
    input: {board: [["O", "X", "X"], ["X", "O", "X"], ["O", "X", "X"], ["X", "X", "X"]]}
    output: [["O", "X", "X"], ["X", "X", "X"], ["O", "X", "X"], ["X", "X", "X"]]
  - name: "generate-6-27"
    input: {board: [["X", "O", "X"], ["X", "X", "X"], ["X", "O", "X"], ["X", "O", "X"], ["X", "X", "X"]]}
    output: [["X", "O", "X"], ["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-6-28"
    input: {board: [["O", "X", "X"], ["O", "X", "O"], ["O", "X", "X"], ["X", "O", "O"], ["O", "X", "X"]]}
    output: [["O", "X", "X"], ["O", "X", "O"], ["O", "X", "X"], ["X", "O", "O"], ["O", "X", "X"]]
  - name: "generate-6-29"
    input: {board: [["X", "X", "O", "O"], ["X", "O", "O", "O"], ["X", "X", "X", "X"], ["O", "O", "O", "X"]]}
    output: [["X", "X", "O", "O"], ["X", "O", "O", "O"], ["X", "X", "X", "X"], ["O", "O", "O", "X"]]
  - name: "generate-6-30"
    input: {board: [["X", "X", "X", "X"], ["X", "X", "O", "X"], ["X", "O", "X", "X"], ["X", "X", "O", "X"], ["X", "X", "O", "X"], ["X", "X", "X", "X"]]}
    output: [["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"], ["X", "X", "X", "X"]]
  - name: "generate-6-31"
    input: {board: [["O", "X", "O", "X", "X"], ["O", "O", "O", "X", "X"], ["O", "O", "X", "X", "X"], ["O", "X", "X", "O", "X"], ["O", "X", "X", "O", "X"]]}
    output: [["O", "X", "O", "X", "X"], ["O", "O", "O", "X", "X"], ["O", "O", "X", "X", "X"], ["O", "X", "X", "O", "X"], ["O", "X", "X", "O", "X"]]
  - name: "generate-6-32"
    input: {board: [["X", "X", "X", "X", "O"], ["X", "X", "X", "X", "X"], ["O", "O", "X", "O", "X"], ["O", "X", "O", "O", "X"], ["X", "X", "X", "X", "O"], ["X", "X", "X", "X", "X"]]}
    output: [["X", "X", "X", "X", "O"], ["X", "X", "X", "X", "X"], ["O", "O", "X", "X", "X"], ["O", "X", "X", "X", "X"], ["X", "X", "X", "X", "O"], ["X", "X", "X", "X", "X"]]
  - name: "generate-6-33"
    input: {board: [["X", "X", "X", "O"], ["X", "X", "O", "X"], ["O", "X", "X", "O"], ["X", "X", "X", "O"], ["O", "O", "X", "O"]]}
    output: [["X", "X", "X", "O"], ["X", "X", "X", "X"], ["O", "X", "X", "O"], ["X", "X", "X", "O"], ["O", "O", "X", "O"]]
  - name: "generate-6-34"
    input: {board: [["X", "X", "X"], ["X", "X", "X"], ["X", "O", "X"], ["X", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-6-35"
    input: {board: [["O", "X", "X"], ["X", "X", "X"], ["X", "O", "O"], ["O", "O", "X"], ["X", "O", "X"], ["X", "X", "X"]]}
    output: [["O", "X", "X"], ["X", "X", "X"], ["X", "O", "O"], ["O", "O", "X"], ["X", "O", "X"], ["X", "X", "X"]]
  - name: "generate-6-36"
    input: {board: [["X", "O", "O", "X", "X"], ["X", "X", "O", "X", "X"], ["X", "X", "O", "X", "X"], ["O", "O", "X", "O", "X"], ["X", "X", "X", "X", "X"]]}
    output: [["X", "O", "O", "X", "X"], ["X", "X", "O", "X", "X"], ["X", "X", "O", "X", "X"], ["O", "O", "X", "X", "X"], ["X", "X", "X", "X", "X"]]
  - name: "generate-6-37"
    input: {board: [["X", "X", "X"], ["X", "O", "X"], ["X", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-6-38"
    input: {board: [["X", "X", "O", "X", "X"], ["X", "O", "O", "O", "X"], ["X", "X", "O", "X", "X"], ["X", "X", "X", "X", "X"]]}
    output: [["X", "X", "O", "X", "X"], ["X", "O", "O", "O", "X"], ["X", "X", "O", "X", "X"], ["X", "X", "X", "X", "X"]]
  - name: "generate-6-39"
    input: {board: [["X", "X", "O", "O"], ["X", "X", "O", "O"], ["O", "O", "X", "X"]]}
    output: [["X", "X", "O", "O"], ["X", "X", "O", "O"], ["O", "O", "X", "X"]]
  - name: "generate-6-40"
    input: {board: [["O", "O", "O"], ["O", "X", "O"], ["O", "O", "O"], ["O", "O", "X"]]}
    output: [["O", "O", "O"], ["O", "X", "O"], ["O", "O", "O"], ["O", "O", "X"]]
  - name: "generate-6-41"
    input: {board: [["X", "X", "X", "O", "O"], ["X", "O", "X", "O", "O"], ["O", "O", "X", "X", "X"], ["X", "O", "O", "O", "X"], ["O", "O", "X", "X", "X"], ["O", "X", "X", "O", "O"]]}
    output: [["X", "X", "X", "O", "O"], ["X", "O", "X", "O", "O"], ["O", "O", "X", "X", "X"], ["X", "O", "O", "O", "X"], ["O", "O", "X", "X", "X"], ["O", "X", "X", "O", "O"]]
  - name: "generate-6-42"
    input: {board: [["X", "X", "X"], ["O", "O", "X"], ["X", "X", "O"]]}
    output: [["X", "X", "X"], ["O", "O", "X"], ["X", "X", "O"]]
  - name: "generate-6-43"
    input: {board: [["X", "X", "X", "X", "O"], ["O", "X", "X", "X", "X"], ["X", "O", "X", "O", "X"], ["X", "X", "X", "O", "O"]]}
    output: [["X", "X", "X", "X", "O"], ["O", "X", "X", "X", "X"], ["X", "X", "X", "O", "X"], ["X", "X", "X", "O", "O"]]
  - name: "generate-6-44"
    input: {board: [["X", "X", "X", "O", "X"], ["X", "O", "X", "O", "O"], ["O", "O", "O", "X", "O"], ["O", "X", "X", "X", "X"]]}
    output: [["X", "X", "X", "O", "X"], ["X", "O", "X", "O", "O"], ["O", "O", "O", "X", "O"], ["O", "X", "X", "X", "X"]]
  - name: "generate-6-45"
    input: {board: [["X", "X", "X", "X", "X", "X"], ["X", "O", "O", "O", "O", "X"], ["X", "X", "X", "O", "X", "O"], ["X", "X", "X", "X", "O", "X"]]}
    output: [["X", "X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X", "O"], ["X", "X", "X", "X", "O", "X"]]
  - name: "generate-6-46"
    input: {board: [["X", "O", "X", "X", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "O", "O", "X"], ["X", "X", "X", "O", "X"]]}
    output: [["X", "O", "X", "X", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "O", "O", "X"], ["X", "X", "X", "O", "X"]]
  - name: "generate-6-47"
    input: {board: [["X", "X", "O", "O", "O"], ["O", "O", "O", "X", "X"], ["O", "O", "X", "O", "O"], ["X", "X", "O", "O", "X"]]}
    output: [["X", "X", "O", "O", "O"], ["O", "O", "O", "X", "X"], ["O", "O", "X", "O", "O"], ["X", "X", "O", "O", "X"]]
  - name: "generate-6-48"
    input: {board: [["X", "O", "X"], ["X", "O", "X"], ["X", "O", "X"], ["X", "X", "X"]]}
    output: [["X", "O", "X"], ["X", "O", "X"], ["X", "O", "X"], ["X", "X", "X"]]
  - name: "generate-6-49"
    input: {board: [["O", "X", "X", "X", "O"], ["O", "O", "X", "X", "X"], ["X", "O", "O", "O", "X"]]}
    output: [["O", "X", "X", "X", "O"], ["O", "O", "X", "X", "X"], ["X", "O", "O", "O", "X"]]
  - name: "generate-6-50"
    input: {board: [["X", "X", "X", "X", "O", "X"], ["X", "O", "O", "O", "O", "X"], ["X", "X", "X", "X", "X", "X"]]}
    output: [["X", "X", "X", "X", "O", "X"], ["X", "O", "O", "O", "O", "X"], ["X", "X", "X", "X", "X", "X"]]
  - name: "generate-6-51"
    input: {board: [["X", "O", "X", "X", "O"], ["X", "O", "X", "O", "X"], ["X", "O", "O", "X", "X"]]}
    output: [["X", "O", "X", "X", "O"], ["X", "O", "X", "X", "X"], ["X", "O", "O", "X", "X"]]
  - name: "generate-6-52"
    input: {board: [["O", "X", "O", "X", "O", "X"], ["X", "O", "X", "O", "X", "O"], ["O", "X", "X", "O", "X", "O"]]}
    output: [["O", "X", "O", "X", "O", "X"], ["X", "X", "X", "O", "X", "O"], ["O", "X", "X", "O", "X", "O"]]
  - name: "generate-6-53"
    input: {board: [["O", "O", "X", "X"], ["X", "X", "X", "O"], ["O", "X", "O", "O"], ["O", "X", "X", "O"]]}
    output: [["O", "O", "X", "X"], ["X", "X", "X", "O"], ["O", "X", "O", "O"], ["O", "X", "X", "O"]]
  - name: "generate-6-54"
    input: {board: [["O", "O", "X", "O"], ["X", "X", "O", "X"], ["O", "X", "X", "O"]]}
    output: [["O", "O", "X", "O"], ["X", "X", "X", "X"], ["O", "X", "X", "O"]]
  - name: "generate-6-55"
    input: {board: [["O", "X", "X"], ["X", "X", "X"], ["X", "O", "X"], ["O", "O", "O"], ["X", "O", "X"], ["X", "O", "O"]]}
    output: [["O", "X", "X"], ["X", "X", "X"], ["X", "O", "X"], ["O", "O", "O"], ["X", "O", "X"], ["X", "O", "O"]]
  - name: "generate-6-56"
    input: {board: [["X", "O", "O", "O"], ["O", "X", "O", "O"], ["X", "X", "O", "O"], ["O", "O", "X", "X"], ["O", "O", "O", "X"], ["X", "O", "O", "O"]]}
    output: [["X", "O", "O", "O"], ["O", "X", "O", "O"], ["X", "X", "O", "O"], ["O", "O", "X", "X"], ["O", "O", "O", "X"], ["X", "O", "O", "O"]]
  - name: "generate-6-57"
    input: {board: [["X", "X", "X"], ["X", "O", "X"], ["O", "X", "O"], ["X", "O", "O"], ["X", "O", "X"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["O", "X", "O"], ["X", "O", "O"], ["X", "O", "X"]]
  - name: "generate-6-58"
    input: {board: [["O", "O", "O", "O", "O"], ["O", "X", "O", "X", "O"], ["O", "X", "O", "O", "X"]]}
    output: [["O", "O", "O", "O", "O"], ["O", "X", "O", "X", "O"], ["O", "X", "O", "O", "X"]]
  - name: "generate-6-59"
    input: {board: [["O", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "O"], ["O", "O", "O", "X"]]}
    output: [["O", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "O"], ["O", "O", "O", "X"]]
  - name: "generate-6-60"
    input: {board: [["O", "X", "X", "X", "O"], ["X", "O", "O", "X", "X"], ["O", "X", "O", "X", "O"]]}
    output: [["O", "X", "X", "X", "O"], ["X", "O", "O", "X", "X"], ["O", "X", "O", "X", "O"]]
  - name: "generate-6-61"
    input: {board: [["X", "O", "X", "O", "X"], ["O", "X", "X", "O", "X"], ["X", "X", "X", "O", "O"], ["X", "O", "X", "X", "X"], ["X", "O", "X", "X", "X"]]}
    output: [["X", "O", "X", "O", "X"], ["O", "X", "X", "O", "X"], ["X", "X", "X", "O", "O"], ["X", "O", "X", "X", "X"], ["X", "O", "X", "X", "X"]]
  - name: "generate-6-62"
    input: {board: [["X", "X", "X", "O"], ["O", "X", "O", "X"], ["O", "X", "O", "X"], ["X", "O", "O", "X"], ["O", "X", "X", "X"], ["O", "O", "O", "X"]]}
    output: [["X", "X", "X", "O"], ["O", "X", "X", "X"], ["O", "X", "X", "X"], ["X", "X", "X", "X"], ["O", "X", "X", "X"], ["O", "O", "O", "X"]]
  - name: "generate-6-63"
    input: {board: [["X", "X", "O", "O", "O"], ["X", "O", "O", "X", "X"], ["O", "O", "O", "X", "O"], ["O", "X", "O", "O", "O"]]}
    output: [["X", "X", "O", "O", "O"], ["X", "O", "O", "X", "X"], ["O", "O", "O", "X", "O"], ["O", "X", "O", "O", "O"]]
  - name: "generate-6-64"
    input: {board: [["X", "O", "X", "O", "X"], ["X", "O", "O", "O", "X"], ["X", "X", "O", "O", "X"], ["X", "O", "X", "O", "X"], ["X", "O", "O", "O", "X"], ["X", "X", "X", "X", "X"]]}
    output: [["X", "O", "X", "O", "X"], ["X", "O", "O", "O", "X"], ["X", "X", "O", "O", "X"], ["X", "O", "X", "O", "X"], ["X", "O", "O", "O", "X"], ["X", "X", "X", "X", "X"]]
  - name: "generate-6-65"
    input: {board: [["O", "O", "O"], ["X", "X", "O"], ["O", "O", "X"], ["X", "O", "X"], ["O", "O", "X"]]}
    output: [["O", "O", "O"], ["X", "X", "O"], ["O", "O", "X"], ["X", "O", "X"], ["O", "O", "X"]]
  - name: "generate-6-66"
    input: {board: [["X", "O", "X", "O"], ["O", "O", "O", "X"], ["O", "X", "O", "O"], ["X", "O", "O", "O"]]}
    output: [["X", "O", "X", "O"], ["O", "O", "O", "X"], ["O", "X", "O", "O"], ["X", "O", "O", "O"]]
  - name: "generate-6-67"
    input: {board: [["X", "O", "X", "X", "X", "X"], ["X", "O", "O", "X", "O", "X"], ["X", "O", "O", "O", "X", "X"], ["O", "X", "X", "X", "X", "X"]]}
    output: [["X", "O", "X", "X", "X", "X"], ["X", "O", "O", "X", "X", "X"], ["X", "O", "O", "O", "X", "X"], ["O", "X", "X", "X", "X", "X"]]
  - name: "generate-6-68"
    input: {board: [["X", "X", "X", "X", "O", "X"], ["X", "X", "O", "X", "X", "X"], ["X", "X", "X", "O", "O", "O"], ["O", "O", "O", "O", "X", "O"]]}
    output: [["X", "X", "X", "X", "O", "X"], ["X", "X", "X", "X", "X", "X"], ["X", "X", "X", "O", "O", "O"], ["O", "O", "O", "O", "X", "O"]]
  - name: "generate-6-69"
    input: {board: [["X", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "X", "O", "X"]]}
    output: [["X", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "X", "O", "X"]]
  - name: "generate-6-70"
    input: {board: [["O", "X", "O"], ["X", "X", "X"], ["O", "O", "O"], ["O", "X", "O"]]}
    output: [["O", "X", "O"], ["X", "X", "X"], ["O", "O", "O"], ["O", "X", "O"]]
  - name: "generate-6-71"
    input: {board: [["X", "X", "O", "O", "X", "O"], ["O", "X", "O", "O", "O", "O"], ["X", "X", "O", "O", "X", "X"], ["X", "O", "X", "X", "X", "O"]]}
    output: [["X", "X", "O", "O", "X", "O"], ["O", "X", "O", "O", "O", "O"], ["X", "X", "O", "O", "X", "X"], ["X", "O", "X", "X", "X", "O"]]
  - name: "generate-6-72"
    input: {board: [["X", "X", "O", "O"], ["X", "X", "O", "X"], ["O", "O", "O", "O"], ["X", "O", "O", "X"]]}
    output: [["X", "X", "O", "O"], ["X", "X", "O", "X"], ["O", "O", "O", "O"], ["X", "O", "O", "X"]]
  - name: "generate-6-73"
    input: {board: [["X", "O", "X"], ["X", "O", "X"], ["O", "X", "X"], ["O", "O", "X"]]}
    output: [["X", "O", "X"], ["X", "O", "X"], ["O", "X", "X"], ["O", "O", "X"]]
  - name: "generate-6-74"
    input: {board: [["X", "O", "X", "X"], ["X", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "O"]]}
    output: [["X", "O", "X", "X"], ["X", "X", "X", "X"], ["X", "O", "O", "X"], ["X", "O", "O", "O"]]
  - name: "generate-6-75"
    input: {board: [["O", "O", "O", "X"], ["X", "X", "O", "X"], ["X", "X", "X", "X"], ["O", "X", "X", "X"], ["O", "O", "O", "O"], ["O", "O", "O", "X"]]}
    output: [["O", "O", "O", "X"], ["X", "X", "O", "X"], ["X", "X", "X", "X"], ["O", "X", "X", "X"], ["O", "O", "O", "O"], ["O", "O", "O", "X"]]
  - name: "generate-6-76"
    input: {board: [["X", "X", "X", "X"], ["X", "X", "X", "X"], ["O", "X", "X", "X"]]}
    output: [["X", "X", "X", "X"], ["X", "X", "X", "X"], ["O", "X", "X", "X"]]
  - name: "generate-6-77"
    input: {board: [["X", "O", "X"], ["O", "X", "X"], ["O", "X", "O"], ["X", "O", "O"], ["O", "X", "X"], ["X", "X", "X"]]}
    output: [["X", "O", "X"], ["O", "X", "X"], ["O", "X", "O"], ["X", "O", "O"], ["O", "X", "X"], ["X", "X", "X"]]
  - name: "generate-6-78"
    input: {board: [["X", "X", "X", "X", "X"], ["X", "O", "X", "O", "X"], ["X", "O", "O", "O", "X"], ["X", "X", "O", "X", "X"], ["X", "X", "X", "X", "X"]]}
    output: [["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"]]
  - name: "generate-6-79"
    input: {board: [["O", "O", "O", "X", "X"], ["X", "X", "X", "O", "X"], ["X", "X", "X", "O", "X"], ["X", "X", "X", "X", "X"]]}
    output: [["O", "O", "O", "X", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"]]
  - name: "generate-6-80"
    input: {board: [["O", "O", "X", "X", "X", "X"], ["X", "X", "O", "O", "X", "O"], ["X", "X", "X", "O", "X", "X"], ["X", "X", "X", "X", "O", "X"]]}
    output: [["O", "O", "X", "X", "X", "X"], ["X", "X", "X", "X", "X", "O"], ["X", "X", "X", "X", "X", "X"], ["X", "X", "X", "X", "O", "X"]]
  - name: "generate-6-81"
    input: {board: [["X", "X", "X"], ["X", "O", "X"], ["O", "O", "X"], ["O", "O", "X"], ["O", "O", "X"], ["X", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "O", "X"], ["O", "O", "X"], ["O", "O", "X"], ["O", "O", "X"], ["X", "X", "X"]]
  - name: "generate-6-82"
    input: {board: [["X", "X", "O"], ["X", "X", "X"], ["X", "O", "X"]]}
    output: [["X", "X", "O"], ["X", "X", "X"], ["X", "O", "X"]]
  - name: "generate-6-83"
    input: {board: [["X", "O", "O", "O", "X", "X"], ["X", "O", "X", "X", "O", "O"], ["X", "O", "X", "O", "X", "O"]]}
    output: [["X", "O", "O", "O", "X", "X"], ["X", "O", "X", "X", "O", "O"], ["X", "O", "X", "O", "X", "O"]]
  - name: "generate-6-84"
    input: {board: [["X", "O", "X"], ["O", "O", "O"], ["X", "O", "X"]]}
    output: [["X", "O", "X"], ["O", "O", "O"], ["X", "O", "X"]]
  - name: "generate-6-85"
    input: {board: [["O", "X", "O", "X", "X"], ["X", "O", "X", "X", "O"], ["O", "O", "O", "O", "O"]]}
    output: [["O", "X", "O", "X", "X"], ["X", "O", "X", "X", "O"], ["O", "O", "O", "O", "O"]]
  - name: "generate-6-86"
    input: {board: [["O", "X", "O", "X", "O", "X"], ["O", "X", "O", "X", "X", "O"], ["X", "X", "X", "X", "O", "X"], ["X", "X", "X", "O", "X", "O"], ["X", "X", "X", "X", "X", "X"]]}
    output: [["O", "X", "O", "X", "O", "X"], ["O", "X", "O", "X", "X", "O"], ["X", "X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X", "O"], ["X", "X", "X", "X", "X", "X"]]
  - name: "generate-6-87"
    input: {board: [["X", "X", "X"], ["X", "O", "X"], ["O", "O", "O"], ["X", "X", "X"], ["X", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "O", "X"], ["O", "O", "O"], ["X", "X", "X"], ["X", "X", "X"]]
  - name: "generate-6-88"
    input: {board: [["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "X", "O", "X"], ["O", "X", "X", "X", "X"]]}
    output: [["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"], ["O", "X", "X", "X", "X"]]
  - name: "generate-6-89"
    input: {board: [["O", "X", "O", "X", "O", "X"], ["O", "O", "X", "O", "X", "X"], ["X", "O", "X", "O", "X", "O"], ["O", "X", "O", "O", "O", "O"], ["X", "O", "O", "O", "X", "X"], ["O", "O", "O", "X", "O", "X"]]}
    output: [["O", "X", "O", "X", "O", "X"], ["O", "O", "X", "O", "X", "X"], ["X", "O", "X", "O", "X", "O"], ["O", "X", "O", "O", "O", "O"], ["X", "O", "O", "O", "X", "X"], ["O", "O", "O", "X", "O", "X"]]
  - name: "generate-6-90"
    input: {board: [["O", "X", "X"], ["X", "X", "X"], ["X", "O", "O"], ["O", "X", "X"]]}
    output: [["O", "X", "X"], ["X", "X", "X"], ["X", "O", "O"], ["O", "X", "X"]]
  - name: "generate-6-91"
    input: {board: [["X", "X", "O", "X", "O"], ["O", "O", "X", "X", "O"], ["X", "O", "X", "O", "O"], ["X", "X", "O", "X", "X"]]}
    output: [["X", "X", "O", "X", "O"], ["O", "O", "X", "X", "O"], ["X", "O", "X", "O", "O"], ["X", "X", "O", "X", "X"]]
  - name: "generate-6-92"
    input: {board: [["X", "O", "O", "O", "X"], ["X", "X", "O", "O", "O"], ["O", "O", "X", "O", "O"], ["X", "O", "X", "X", "O"]]}
    output: [["X", "O", "O", "O", "X"], ["X", "X", "O", "O", "O"], ["O", "O", "X", "O", "O"], ["X", "O", "X", "X", "O"]]
  - name: "generate-6-93"
    input: {board: [["X", "X", "X", "O"], ["O", "O", "X", "O"], ["O", "O", "X", "X"], ["O", "X", "X", "O"], ["X", "X", "O", "X"], ["O", "O", "X", "O"]]}
    output: [["X", "X", "X", "O"], ["O", "O", "X", "O"], ["O", "O", "X", "X"], ["O", "X", "X", "O"], ["X", "X", "X", "X"], ["O", "O", "X", "O"]]
  - name: "generate-6-94"
    input: {board: [["O", "O", "O", "X", "X"], ["X", "X", "X", "X", "X"], ["O", "O", "X", "X", "O"], ["X", "O", "O", "X", "O"]]}
    output: [["O", "O", "O", "X", "X"], ["X", "X", "X", "X", "X"], ["O", "O", "X", "X", "O"], ["X", "O", "O", "X", "O"]]
  - name: "generate-6-95"
    input: {board: [["O", "O", "X"], ["O", "O", "O"], ["X", "X", "X"], ["X", "X", "X"], ["O", "X", "O"]]}
    output: [["O", "O", "X"], ["O", "O", "O"], ["X", "X", "X"], ["X", "X", "X"], ["O", "X", "O"]]
  - name: "generate-6-96"
    input: {board: [["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"], ["O", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"], ["X", "X", "X"], ["O", "X", "X"]]
  - name: "generate-6-97"
    input: {board: [["X", "O", "X", "O", "O", "X"], ["X", "X", "O", "X", "O", "X"], ["O", "X", "O", "O", "O", "O"], ["X", "O", "X", "O", "O", "X"]]}
    output: [["X", "O", "X", "O", "O", "X"], ["X", "X", "O", "X", "O", "X"], ["O", "X", "O", "O", "O", "O"], ["X", "O", "X", "O", "O", "X"]]
  - name: "generate-6-98"
    input: {board: [["O", "X", "X", "X"], ["X", "O", "X", "O"], ["X", "O", "O", "O"], ["O", "X", "X", "O"]]}
    output: [["O", "X", "X", "X"], ["X", "O", "X", "O"], ["X", "O", "O", "O"], ["O", "X", "X", "O"]]
  - name: "generate-6-99"
    input: {board: [["O", "O", "O"], ["X", "X", "X"], ["X", "X", "O"], ["O", "X", "X"], ["X", "O", "X"], ["O", "X", "O"]]}
    output: [["O", "O", "O"], ["X", "X", "X"], ["X", "X", "O"], ["O", "X", "X"], ["X", "X", "X"], ["O", "X", "O"]]
  - name: "generate-6-100"
    input: {board: [["X", "X", "X", "O"], ["O", "X", "O", "O"], ["O", "X", "X", "X"], ["X", "X", "O", "X"]]}
    output: [["X", "X", "X", "O"], ["O", "X", "O", "O"], ["O", "X", "X", "X"], ["X", "X", "O", "X"]]
  - name: "generate-6-101"
    input: {board: [["X", "O", "X", "O"], ["X", "X", "O", "O"], ["X", "O", "O", "X"], ["O", "X", "O", "X"], ["X", "O", "O", "X"], ["X", "X", "O", "X"]]}
    output: [["X", "O", "X", "O"], ["X", "X", "O", "O"], ["X", "O", "O", "X"], ["O", "X", "O", "X"], ["X", "O", "O", "X"], ["X", "X", "O", "X"]]
  - name: "generate-6-102"
    input: {board: [["O", "X", "X", "O", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"]]}
    output: [["O", "X", "X", "O", "X"], ["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X"]]
  - name: "generate-6-103"
    input: {board: [["X", "X", "X"], ["X", "X", "O"], ["X", "X", "X"]]}
    output: [["X", "X", "X"], ["X", "X", "O"], ["X", "X", "X"]]
  - name: "generate-6-104"
    input: {board: [["X", "O", "X"], ["X", "X", "O"], ["X", "X", "X"], ["O", "X", "X"], ["X", "X", "X"]]}
    output: [["X", "O", "X"], ["X", "X", "O"], ["X", "X", "X"], ["O", "X", "X"], ["X", "X", "X"]]
  - name: "generate-6-105"
    input: {board: [["O", "X", "O", "O", "O"], ["O", "O", "X", "O", "X"], ["O", "X", "X", "X", "X"]]}
    output: [["O", "X", "O", "O", "O"], ["O", "O", "X", "O", "X"], ["O", "X", "X", "X", "X"]]
  - name: "generate-6-106"
    input: {board: [["O", "X", "X", "X", "X"], ["X", "X", "X", "O", "O"], ["X", "X", "O", "O", "X"], ["O", "X", "X", "X", "X"]]}
    output: [["O", "X", "X", "X", "X"], ["X", "X", "X", "O", "O"], ["X", "X", "O", "O", "X"], ["O", "X", "X", "X", "X"]]
  - name: "generate-6-107"
    input: {board: [["O", "X", "X", "O", "X"], ["X", "O", "O", "O", "X"], ["X", "O", "O", "X", "X"], ["X", "O", "X", "X", "X"], ["X", "O", "O", "X", "O"], ["X", "O", "O", "X", "X"]]}
    output: [["O", "X", "X", "O", "X"], ["X", "O", "O", "O", "X"], ["X", "O", "O", "X", "X"], ["X", "O", "X", "X", "X"], ["X", "O", "O", "X", "O"], ["X", "O", "O", "X", "X"]]
  - name: "generate-6-108"
    input: {board: [["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "O"], ["X", "X", "X", "O", "O"], ["X", "O", "X", "O", "X"], ["O", "X", "X", "X", "X"], ["X", "X", "X", "O", "X"]]}
    output: [["X", "X", "X", "X", "X"], ["X", "X", "X", "X", "O"], ["X", "X", "X", "O", "O"], ["X", "X", "X", "O", "X"], ["O", "X", "X", "X", "X"], ["X", "X", "X", "O", "X"]]
  - name: "generate-6-109"
    input: {board: [["X", "X", "X", "X"], ["X", "O", "O", "O"], ["O", "X", "X", "O"], ["O", "O", "O", "O"], ["O", "O", "O", "O"], ["X", "O", "O", "X"]]}
    output: [["X", "X", "X", "X"], ["X", "O", "O", "O"], ["O", "X", "X", "O"], ["O", "O", "O", "O"], ["O", "O", "O", "O"], ["X", "O", "O", "X"]]
  - name: "generate-6-110"
    input: {board: [["X", "X", "X", "O", "X", "X"], ["X", "X", "O", "X", "O", "X"], ["X", "O", "O", "X", "O", "X"], ["O", "O", "O", "X", "O", "X"], ["O", "X", "X", "X", "X", "X"]]}
    output: [["X", "X", "X", "O", "X", "X"], ["X", "X", "O", "X", "X", "X"], ["X", "O", "O", "X", "X", "X"], ["O", "O", "O", "X", "X", "X"], ["O", "X", "X", "X", "X", "X"]]
  - name: "generate-9-1"
    input: {board: [["O", "X", "X", "X", "X", "O"], ["O", "X", "X", "O", "X", "O"], ["O", "X", "X", "O", "X", "X"], ["O", "O", "X", "X", "X", "X"]]}
    output: [["O", "X", "X", "X", "X", "O"], ["O", "X", "X", "X", "X", "O"], ["O", "X", "X", "X", "X", "X"], ["O", "O", "X", "X", "X", "X"]]
  - name: "generate-9-2"
    input: {board: [["X", "X", "O", "X", "O"], ["X", "X", "X", "O", "O"], ["X", "O", "O", "X", "X"], ["X", "X", "X", "O", "X"]]}
    output: [["X", "X", "O", "X", "O"], ["X", "X", "X", "O", "O"], ["X", "X", "X", "X", "X"], ["X", "X", "X", "O", "X"]]
  - name: "generate-9-3"
    input: {board: [["O", "O", "O", "O", "O", "O", "O", "X", "X"], ["O", "O", "X", "O", "X", "O", "O", "X", "X"], ["X", "O", "O", "X", "O", "X", "O", "O", "X"], ["O", "X", "O", "X", "O", "O", "X", "O", "X"], ["X", "O", "O", "O", "O", "O", "O", "O", "O"], ["O", "O", "O", "O", "O", "X", "O", "O", "X"], ["O", "X", "O", "O", "O", "O", "X", "O", "X"], ["X", "O", "O", "X", "O", "O", "X", "O", "O"]]}
    output: [["O", "O", "O", "O", "O", "O", "O", "X", "X"], ["O", "O", "X", "O", "X", "O", "O", "X", "X"], ["X", "O", "O", "X", "O", "X", "O", "O", "X"], ["O", "X", "O", "X", "O", "O", "X", "O", "X"], ["X", "O", "O", "O", "O", "O", "O", "O", "O"], ["O", "O", "O", "O", "O", "X", "O", "O", "X"], ["O", "X", "O", "O", "O", "O", "X", "O", "X"], ["X", "O", "O", "X", "O", "O", "X", "O", "O"]]
  - name: "generate-9-4"
    input: {board: [["O", "X", "X", "X"], ["O", "O", "O", "O"], ["X", "X", "O", "X"], ["O", "O", "O", "X"], ["X", "X", "O", "X"], ["X", "O", "X", "O"], ["X", "X", "O", "O"], ["O", "O", "O", "X"]]}
    output: [["O", "X", "X", "X"], ["O", "O", "O", "O"], ["X", "X", "O", "X"], ["O", "O", "O", "X"], ["X", "X", "O", "X"], ["X", "X", "X", "O"], ["X", "X", "O", "O"], ["O", "O", "O", "X"]]
  - name: "generate-9-5"
    input: {board: [["O", "O", "X", "O"], ["O", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "O", "X", "X"], ["O", "X", "O", "O"], ["X", "O", "O", "O"], ["X", "O", "O", "X"], ["X", "X", "X", "O"]]}
    output: [["O", "O", "X", "O"], ["O", "O", "O", "X"], ["X", "O", "O", "X"], ["X", "O", "X", "X"], ["O", "X", "O", "O"], ["X", "O", "O", "O"], ["X", "O", "O", "X"], ["X", "X", "X", "O"]]
  - name: "generate-9-6"
    input: {board: [["X", "X", "O", "X", "O", "X", "O"], ["X", "O", "O", "O", "O", "X", "X"], ["X", "O", "O", "X", "O", "X", "X"], ["O", "O", "O", "O", "O", "O", "X"], ["O", "O", "O", "X", "X", "X", "O"], ["X", "O", "O", "X", "X", "O", "X"], ["X", "O", "X", "O", "O", "O", "O"], ["O", "X", "O", "O", "X", "O", "O"], ["X", "O", "X", "X", "O", "O", "O"]]}
    output: [["X", "X", "O", "X", "O", "X", "O"], ["X", "O", "O", "O", "O", "X", "X"], ["X", "O", "O", "X", "O", "X", "X"], ["O", "O", "O", "O", "O", "O", "X"], ["O", "O", "O", "X", "X", "X", "O"], ["X", "O", "O", "X", "X", "O", "X"], ["X", "O", "X", "O", "O", "O", "O"], ["O", "X", "O", "O", "X", "O", "O"], ["X", "O", "X", "X", "O", "O", "O"]]
  - name: "generate-9-7"
    input: {board: [["X", "X", "X", "X", "X", "X", "O", "X", "X"], ["X", "O", "O", "X", "O", "X", "X", "O", "X"], ["X", "X", "O", "X", "O", "O", "O", "O", "X"], ["X", "O", "X", "X", "X", "X", "X", "O", "X"]]}
    output: [["X", "X", "X", "X", "X", "X", "O", "X", "X"], ["X", "X", "X", "X", "O", "X", "X", "O", "X"], ["X", "X", "X", "X", "O", "O", "O", "O", "X"], ["X", "O", "X", "X", "X", "X", "X", "O", "X"]]
  - name: "generate-9-8"
    input: {board: [["O", "O", "X", "X", "X", "X", "O"], ["X", "X", "X", "X", "O", "O", "O"], ["O", "O", "O", "O", "O", "X", "X"], ["O", "O", "O", "O", "O", "O", "O"], ["X", "X", "O", "O", "X", "O", "X"], ["X", "O", "O", "O", "O", "O", "O"], ["X", "X", "O", "O", "X", "O", "O"], ["X", "O", "X", "O", "O", "O", "X"], ["X", "X", "O", "O", "X", "O", "O"]]}
    output: [["O", "O", "X", "X", "X", "X", "O"], ["X", "X", "X", "X", "O", "O", "O"], ["O", "O", "O", "O", "O", "X", "X"], ["O", "O", "O", "O", "O", "O", "O"], ["X", "X", "O", "O", "X", "O", "X"], ["X", "O", "O", "O", "O", "O", "O"], ["X", "X", "O", "O", "X", "O", "O"], ["X", "X", "X", "O", "O", "O", "X"], ["X", "X", "O", "O", "X", "O", "O"]]
  - name: "generate-9-9"
    input: {board: [["X", "X", "X", "X", "X", "X", "O", "X", "X"], ["X", "X", "O", "X", "O", "O", "O", "X", "X"], ["X", "X", "O", "O", "O", "O", "O", "O", "X"], ["X", "O", "X", "X", "X", "O", "O", "X", "X"]]}
    output: [["X", "X", "X", "X", "X", "X", "O", "X", "X"], ["X", "X", "O", "X", "O", "O", "O", "X", "X"], ["X", "X", "O", "O", "O", "O", "O", "O", "X"], ["X", "O", "X", "X", "X", "O", "O", "X", "X"]]
  - name: "generate-9-10"
    input: {board: [["X", "X", "X", "X", "X", "X", "X", "X"], ["X", "O", "O", "X", "X", "X", "X", "X"], ["O", "X", "X", "X", "X", "X", "X", "X"]]}
    output: [["X", "X", "X", "X", "X", "X", "X", "X"], ["X", "X", "X", "X", "X", "X", "X", "X"], ["O", "X", "X", "X", "X", "X", "X", "X"]]
  - name: "worst-200-1"
    generate: {with: worst, size: 200, seed: 200001, digest: 6ad835cb501e223b761b7cfef9cc3295}
    output_digest: "f211940d239bd71c1a7f144703610be3"
  - name: "lake-200-1"
    generate: {with: lake, size: 200, seed: 200001, digest: 8d7e69a518792af51c630f1cb5dc4ca8}
    output_digest: "8d7e69a518792af51c630f1cb5dc4ca8"
  - name: "lake-200-2"
    generate: {with: lake, size: 200, seed: 200002, digest: 723280c7c666037809ac1e6cfd48d95d}
    output_digest: "d83765208c3fa867bd0dec58ce8a028f"
