# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-3-1"
    input: {accounts: [["Club", "b6@x.io", "b1@x.io"], ["Club", "b3@x.io", "b3@x.io"]]}
    output: [["Club", "b3@x.io"], ["Club", "b1@x.io", "b6@x.io"]]
  - name: "generate-3-2"
    input: {accounts: [["Shop", "a3@x.io", "a2@x.io", "a3@x.io"], ["Shop", "a1@x.io"], ["Shop", "a3@x.io", "a2@x.io", "a0@x.io"]]}
    output: [["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-3-3"
    input: {accounts: [["Shop", "a2@x.io", "a1@x.io"], ["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-3-4"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io"]]
  - name: "generate-3-5"
    input: {accounts: [["Shop", "a6@x.io", "a0@x.io", "a1@x.io"], ["Shop", "a1@x.io", "a2@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a6@x.io"]]
  - name: "generate-3-6"
    input: {accounts: [["Shop", "a2@x.io", "a0@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-3-7"
    input: {accounts: [["Shop", "a5@x.io"], ["Club", "b6@x.io", "b3@x.io"]]}
    output: [["Club", "b3@x.io", "b6@x.io"], ["Shop", "a5@x.io"]]
  - name: "generate-3-8"
    input: {accounts: [["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a1@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io"]]
  - name: "generate-3-9"
    input: {accounts: [["Club", "b1@x.io", "b1@x.io", "b0@x.io"], ["Shop", "a2@x.io", "a4@x.io"]]}
    output: [["Club", "b0@x.io", "b1@x.io"], ["Shop", "a2@x.io", "a4@x.io"]]
  - name: "generate-3-10"
    input: {accounts: [["Shop", "a3@x.io", "a2@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-3-11"
    input: {accounts: [["Shop", "a7@x.io"], ["Shop", "a7@x.io"], ["Shop", "a6@x.io", "a6@x.io", "a7@x.io"]]}
    output: [["Shop", "a6@x.io", "a7@x.io"]]
  - name: "generate-3-12"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a1@x.io", "a1@x.io"]]}
    output: [["Shop", "a1@x.io"]]
  - name: "generate-3-13"
    input: {accounts: [["Shop", "a2@x.io", "a2@x.io", "a0@x.io"], ["Shop", "a4@x.io"], ["Shop", "a4@x.io", "a5@x.io", "a7@x.io"]]}
    output: [["Shop", "a4@x.io", "a5@x.io", "a7@x.io"], ["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-3-14"
    input: {accounts: [["Club", "b2@x.io", "b3@x.io"], ["Club", "b3@x.io", "b0@x.io", "b4@x.io"], ["Club", "b0@x.io", "b2@x.io"]]}
    output: [["Club", "b0@x.io", "b2@x.io", "b3@x.io", "b4@x.io"]]
  - name: "generate-3-15"
    input: {accounts: [["Shop", "a0@x.io", "a1@x.io"], ["Club", "b0@x.io", "b0@x.io"]]}
    output: [["Club", "b0@x.io"], ["Shop", "a0@x.io", "a1@x.io"]]
  - name: "generate-3-16"
    input: {accounts: [["Shop", "a3@x.io", "a1@x.io", "a5@x.io"], ["Shop", "a3@x.io", "a5@x.io"], ["Club", "b9@x.io"]]}
    output: [["Club", "b9@x.io"], ["Shop", "a1@x.io", "a3@x.io", "a5@x.io"]]
  - name: "generate-3-17"
    input: {accounts: [["Shop", "a1@x.io", "a0@x.io"], ["Shop", "a3@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io"]]
  - name: "generate-3-18"
    input: {accounts: [["Shop", "a3@x.io"], ["Shop", "a2@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a2@x.io"]]
  - name: "generate-3-19"
    input: {accounts: [["Shop", "a0@x.io"], ["Club", "b0@x.io", "b1@x.io"]]}
    output: [["Club", "b0@x.io", "b1@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-3-20"
    input: {accounts: [["Club", "b4@x.io", "b3@x.io", "b1@x.io"], ["Club", "b4@x.io"]]}
    output: [["Club", "b1@x.io", "b3@x.io", "b4@x.io"]]
  - name: "generate-3-21"
    input: {accounts: [["Club", "b1@x.io", "b0@x.io"], ["Club", "b0@x.io", "b1@x.io", "b2@x.io"]]}
    output: [["Club", "b0@x.io", "b1@x.io", "b2@x.io"]]
  - name: "generate-3-22"
    input: {accounts: [["Club", "b1@x.io", "b5@x.io"], ["Club", "b7@x.io", "b2@x.io"], ["Shop", "a8@x.io", "a4@x.io", "a0@x.io"]]}
    output: [["Club", "b2@x.io", "b7@x.io"], ["Club", "b1@x.io", "b5@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a8@x.io"]]
  - name: "generate-3-23"
    input: {accounts: [["Shop", "a0@x.io", "a4@x.io", "a5@x.io"], ["Shop", "a4@x.io", "a5@x.io"], ["Shop", "a0@x.io", "a3@x.io"]]}
    output: [["Shop", "a0@x.io", "a3@x.io", "a4@x.io", "a5@x.io"]]
  - name: "generate-3-24"
    input: {accounts: [["Shop", "a1@x.io", "a1@x.io", "a0@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a1@x.io"]]
  - name: "generate-3-25"
    input: {accounts: [["Shop", "a0@x.io", "a2@x.io"], ["Club", "b3@x.io", "b3@x.io"]]}
    output: [["Club", "b3@x.io"], ["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-3-26"
    input: {accounts: [["Shop", "a5@x.io", "a6@x.io"], ["Shop", "a5@x.io", "a1@x.io"], ["Club", "b3@x.io", "b8@x.io", "b1@x.io"]]}
    output: [["Club", "b1@x.io", "b3@x.io", "b8@x.io"], ["Shop", "a1@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-3-27"
    input: {accounts: [["Shop", "a3@x.io", "a5@x.io", "a4@x.io"], ["Shop", "a2@x.io"], ["Shop", "a1@x.io"]]}
    output: [["Shop", "a3@x.io", "a4@x.io", "a5@x.io"], ["Shop", "a2@x.io"], ["Shop", "a1@x.io"]]
  - name: "generate-3-28"
    input: {accounts: [["Shop", "a0@x.io", "a1@x.io"], ["Shop", "a2@x.io"], ["Shop", "a2@x.io", "a3@x.io"]]}
    output: [["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io"]]
  - name: "generate-3-29"
    input: {accounts: [["Shop", "a4@x.io", "a2@x.io"], ["Club", "b4@x.io"]]}
    output: [["Club", "b4@x.io"], ["Shop", "a2@x.io", "a4@x.io"]]
  - name: "generate-3-30"
    input: {accounts: [["Club", "b1@x.io"], ["Shop", "a1@x.io"], ["Shop", "a4@x.io", "a8@x.io", "a0@x.io"]]}
    output: [["Club", "b1@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a8@x.io"]]
  - name: "generate-3-31"
    input: {accounts: [["Shop", "a6@x.io", "a3@x.io"], ["Shop", "a2@x.io", "a6@x.io"]]}
    output: [["Shop", "a2@x.io", "a3@x.io", "a6@x.io"]]
  - name: "generate-3-32"
    input: {accounts: [["Shop", "a3@x.io"], ["Club", "b2@x.io", "b2@x.io", "b1@x.io"]]}
    output: [["Club", "b1@x.io", "b2@x.io"], ["Shop", "a3@x.io"]]
  - name: "generate-3-33"
    input: {accounts: [["Shop", "a0@x.io"], ["Shop", "a8@x.io"], ["Shop", "a6@x.io", "a9@x.io"]]}
    output: [["Shop", "a8@x.io"], ["Shop", "a6@x.io", "a9@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-3-34"
    input: {accounts: [["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a1@x.io", "a0@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a4@x.io"]]
  - name: "generate-3-35"
    input: {accounts: [["Shop", "a2@x.io"], ["Shop", "a9@x.io"], ["Shop", "a4@x.io", "a0@x.io", "a0@x.io"]]}
    output: [["Shop", "a9@x.io"], ["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a4@x.io"]]
  - name: "generate-3-36"
    input: {accounts: [["Shop", "a5@x.io"], ["Shop", "a2@x.io", "a2@x.io"]]}
    output: [["Shop", "a5@x.io"], ["Shop", "a2@x.io"]]
  - name: "generate-3-37"
    input: {accounts: [["Shop", "a4@x.io", "a3@x.io"], ["Shop", "a1@x.io"]]}
    output: [["Shop", "a3@x.io", "a4@x.io"], ["Shop", "a1@x.io"]]
  - name: "generate-3-38"
    input: {accounts: [["Club", "b2@x.io", "b3@x.io"], ["Shop", "a3@x.io"], ["Club", "b0@x.io", "b3@x.io", "b0@x.io"]]}
    output: [["Club", "b0@x.io", "b2@x.io", "b3@x.io"], ["Shop", "a3@x.io"]]
  - name: "generate-3-39"
    input: {accounts: [["Shop", "a5@x.io", "a4@x.io", "a4@x.io"], ["Shop", "a5@x.io", "a5@x.io", "a0@x.io"]]}
    output: [["Shop", "a0@x.io", "a4@x.io", "a5@x.io"]]
  - name: "generate-3-40"
    input: {accounts: [["Shop", "a2@x.io", "a2@x.io"], ["Shop", "a0@x.io", "a2@x.io"]]}
    output: [["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-3-41"
    input: {accounts: [["Shop", "a9@x.io"], ["Shop", "a0@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a9@x.io"], ["Shop", "a2@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-3-42"
    input: {accounts: [["Shop", "a0@x.io", "a5@x.io", "a0@x.io"], ["Shop", "a6@x.io", "a5@x.io", "a4@x.io"]]}
    output: [["Shop", "a0@x.io", "a4@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-3-43"
    input: {accounts: [["Club", "b6@x.io", "b3@x.io", "b2@x.io"], ["Shop", "a6@x.io", "a6@x.io"]]}
    output: [["Club", "b2@x.io", "b3@x.io", "b6@x.io"], ["Shop", "a6@x.io"]]
  - name: "generate-3-44"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a2@x.io", "a0@x.io"]]}
    output: [["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-3-45"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a2@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a1@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io"]]
  - name: "generate-3-46"
    input: {accounts: [["Shop", "a2@x.io", "a5@x.io"], ["Shop", "a1@x.io"], ["Shop", "a9@x.io", "a3@x.io"]]}
    output: [["Shop", "a3@x.io", "a9@x.io"], ["Shop", "a2@x.io", "a5@x.io"], ["Shop", "a1@x.io"]]
  - name: "generate-3-47"
    input: {accounts: [["Club", "b0@x.io", "b2@x.io", "b2@x.io"], ["Shop", "a1@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Club", "b0@x.io", "b2@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io"]]
  - name: "generate-3-48"
    input: {accounts: [["Shop", "a0@x.io", "a1@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a1@x.io"]]
  - name: "generate-3-49"
    input: {accounts: [["Shop", "a0@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a0@x.io"], ["Shop", "a3@x.io", "a1@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-3-50"
    input: {accounts: [["Shop", "a5@x.io", "a0@x.io"], ["Club", "b2@x.io", "b0@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Club", "b0@x.io", "b2@x.io"], ["Shop", "a0@x.io", "a5@x.io"]]
  - name: "generate-3-51"
    input: {accounts: [["Shop", "a8@x.io", "a3@x.io", "a1@x.io"], ["Shop", "a4@x.io", "a3@x.io"], ["Shop", "a1@x.io", "a0@x.io", "a6@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a3@x.io", "a4@x.io", "a6@x.io", "a8@x.io"]]
  - name: "generate-3-52"
    input: {accounts: [["Shop", "a1@x.io", "a0@x.io", "a3@x.io"], ["Shop", "a4@x.io"]]}
    output: [["Shop", "a4@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a3@x.io"]]
  - name: "generate-3-53"
    input: {accounts: [["Shop", "a2@x.io", "a3@x.io", "a2@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a2@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-3-54"
    input: {accounts: [["Club", "b0@x.io"], ["Shop", "a1@x.io", "a0@x.io"]]}
    output: [["Club", "b0@x.io"], ["Shop", "a0@x.io", "a1@x.io"]]
  - name: "generate-3-55"
    input: {accounts: [["Shop", "a4@x.io", "a5@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a4@x.io", "a5@x.io"], ["Shop", "a3@x.io"]]
  - name: "generate-3-56"
    input: {accounts: [["Shop", "a2@x.io", "a1@x.io"], ["Club", "b1@x.io"], ["Club", "b2@x.io", "b2@x.io"]]}
    output: [["Club", "b2@x.io"], ["Club", "b1@x.io"], ["Shop", "a1@x.io", "a2@x.io"]]
  - name: "generate-3-57"
    input: {accounts: [["Club", "b3@x.io", "b3@x.io"], ["Club", "b1@x.io"], ["Club", "b3@x.io", "b2@x.io", "b3@x.io"]]}
    output: [["Club", "b2@x.io", "b3@x.io"], ["Club", "b1@x.io"]]
  - name: "generate-3-58"
    input: {accounts: [["Shop", "a1@x.io", "a1@x.io", "a5@x.io"], ["Shop", "a3@x.io", "a3@x.io", "a3@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a5@x.io"]]
  - name: "generate-3-59"
    input: {accounts: [["Shop", "a4@x.io"], ["Shop", "a4@x.io", "a3@x.io", "a5@x.io"]]}
    output: [["Shop", "a3@x.io", "a4@x.io", "a5@x.io"]]
  - name: "generate-3-60"
    input: {accounts: [["Club", "b4@x.io"], ["Club", "b4@x.io", "b4@x.io", "b9@x.io"], ["Club", "b1@x.io", "b6@x.io"]]}
    output: [["Club", "b4@x.io", "b9@x.io"], ["Club", "b1@x.io", "b6@x.io"]]
  - name: "generate-3-61"
    input: {accounts: [["Shop", "a5@x.io", "a5@x.io", "a4@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a4@x.io", "a5@x.io"], ["Shop", "a3@x.io"]]
  - name: "generate-3-62"
    input: {accounts: [["Shop", "a1@x.io", "a3@x.io"], ["Shop", "a6@x.io", "a5@x.io", "a1@x.io"]]}
    output: [["Shop", "a1@x.io", "a3@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-3-63"
    input: {accounts: [["Shop", "a6@x.io", "a3@x.io"], ["Shop", "a5@x.io", "a6@x.io", "a4@x.io"]]}
    output: [["Shop", "a3@x.io", "a4@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-3-64"
    input: {accounts: [["Shop", "a2@x.io", "a1@x.io", "a1@x.io"], ["Shop", "a2@x.io", "a2@x.io", "a1@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io"]]
  - name: "generate-3-65"
    input: {accounts: [["Club", "b3@x.io", "b2@x.io"], ["Shop", "a4@x.io", "a4@x.io"]]}
    output: [["Club", "b2@x.io", "b3@x.io"], ["Shop", "a4@x.io"]]
  - name: "generate-3-66"
    input: {accounts: [["Shop", "a2@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Shop", "a2@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-3-67"
    input: {accounts: [["Shop", "a0@x.io", "a2@x.io", "a1@x.io"], ["Shop", "a4@x.io"]]}
    output: [["Shop", "a4@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a2@x.io"]]
  - name: "generate-3-68"
    input: {accounts: [["Shop", "a5@x.io", "a9@x.io", "a1@x.io"], ["Shop", "a9@x.io", "a3@x.io"], ["Club", "b3@x.io"]]}
    output: [["Club", "b3@x.io"], ["Shop", "a1@x.io", "a3@x.io", "a5@x.io", "a9@x.io"]]
  - name: "generate-3-69"
    input: {accounts: [["Shop", "a0@x.io"], ["Club", "b4@x.io"]]}
    output: [["Club", "b4@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-3-70"
    input: {accounts: [["Club", "b0@x.io", "b0@x.io", "b1@x.io"], ["Club", "b2@x.io", "b0@x.io", "b0@x.io"]]}
    output: [["Club", "b0@x.io", "b1@x.io", "b2@x.io"]]
  - name: "generate-6-1"
    input: {accounts: [["Shop", "a1@x.io", "a0@x.io", "a0@x.io"], ["Shop", "a4@x.io", "a0@x.io"], ["Shop", "a7@x.io"], ["Shop", "a3@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a7@x.io"], ["Shop", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a4@x.io"]]
  - name: "generate-6-2"
    input: {accounts: [["Shop", "a0@x.io", "a0@x.io", "a4@x.io"], ["Shop", "a5@x.io", "a3@x.io", "a5@x.io"], ["Shop", "a6@x.io", "a0@x.io"], ["Shop", "a5@x.io", "a3@x.io"]]}
    output: [["Shop", "a3@x.io", "a5@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a6@x.io"]]
  - name: "generate-6-3"
    input: {accounts: [["Club", "b3@x.io", "b2@x.io"], ["Club", "b5@x.io"], ["Club", "b0@x.io", "b4@x.io"], ["Shop", "a4@x.io", "a4@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Club", "b5@x.io"], ["Club", "b2@x.io", "b3@x.io"], ["Club", "b0@x.io", "b4@x.io"], ["Shop", "a4@x.io"], ["Shop", "a3@x.io"]]
  - name: "generate-6-4"
    input: {accounts: [["Shop", "a3@x.io", "a2@x.io"], ["Shop", "a1@x.io", "a0@x.io", "a7@x.io"], ["Shop", "a6@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a7@x.io"], ["Shop", "a5@x.io", "a0@x.io"]]}
    output: [["Shop", "a2@x.io", "a3@x.io", "a6@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a5@x.io", "a7@x.io"]]
  - name: "generate-6-5"
    input: {accounts: [["Club", "b0@x.io", "b3@x.io"], ["Club", "b2@x.io", "b1@x.io"], ["Club", "b2@x.io", "b0@x.io"]]}
    output: [["Club", "b0@x.io", "b1@x.io", "b2@x.io", "b3@x.io"]]
  - name: "generate-6-6"
    input: {accounts: [["Shop", "a3@x.io"], ["Shop", "a3@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a2@x.io"]]
  - name: "generate-6-7"
    input: {accounts: [["Shop", "a4@x.io"], ["Shop", "a6@x.io", "a3@x.io", "a0@x.io"], ["Shop", "a4@x.io", "a5@x.io"], ["Shop", "a2@x.io"], ["Shop", "a3@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a4@x.io", "a5@x.io"], ["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a3@x.io", "a6@x.io"]]
  - name: "generate-6-8"
    input: {accounts: [["Shop", "a2@x.io", "a3@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a0@x.io", "a5@x.io"], ["Shop", "a0@x.io", "a0@x.io", "a4@x.io"], ["Shop", "a6@x.io"]]}
    output: [["Shop", "a6@x.io"], ["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a5@x.io"]]
  - name: "generate-6-9"
    input: {accounts: [["Shop", "a3@x.io", "a2@x.io", "a0@x.io"], ["Shop", "a3@x.io", "a1@x.io"], ["Shop", "a2@x.io", "a2@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-6-10"
    input: {accounts: [["Shop", "a2@x.io", "a5@x.io"], ["Shop", "a5@x.io", "a4@x.io", "a0@x.io"], ["Shop", "a2@x.io", "a2@x.io", "a0@x.io"], ["Shop", "a8@x.io", "a6@x.io", "a7@x.io"], ["Shop", "a5@x.io", "a2@x.io", "a2@x.io"], ["Shop", "a2@x.io", "a4@x.io"]]}
    output: [["Shop", "a6@x.io", "a7@x.io", "a8@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a4@x.io", "a5@x.io"]]
  - name: "generate-6-11"
    input: {accounts: [["Shop", "a10@x.io", "a5@x.io", "a6@x.io"], ["Shop", "a12@x.io", "a0@x.io", "a8@x.io"], ["Shop", "a2@x.io", "a3@x.io", "a8@x.io"], ["Shop", "a9@x.io", "a12@x.io"]]}
    output: [["Shop", "a10@x.io", "a5@x.io", "a6@x.io"], ["Shop", "a0@x.io", "a12@x.io", "a2@x.io", "a3@x.io", "a8@x.io", "a9@x.io"]]
  - name: "generate-6-12"
    input: {accounts: [["Shop", "a1@x.io", "a0@x.io", "a3@x.io"], ["Shop", "a4@x.io", "a3@x.io", "a1@x.io"], ["Shop", "a2@x.io", "a2@x.io"], ["Shop", "a2@x.io", "a2@x.io"], ["Shop", "a3@x.io"], ["Shop", "a6@x.io", "a5@x.io"]]}
    output: [["Shop", "a5@x.io", "a6@x.io"], ["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-13"
    input: {accounts: [["Club", "b2@x.io"], ["Shop", "a0@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a5@x.io", "a6@x.io"], ["Shop", "a0@x.io", "a1@x.io"], ["Shop", "a5@x.io", "a3@x.io"], ["Club", "b5@x.io", "b1@x.io", "b2@x.io"]]}
    output: [["Club", "b1@x.io", "b2@x.io", "b5@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a3@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-14"
    input: {accounts: [["Shop", "a1@x.io", "a5@x.io", "a8@x.io"], ["Shop", "a5@x.io", "a1@x.io", "a8@x.io"], ["Shop", "a6@x.io"], ["Shop", "a3@x.io", "a0@x.io", "a5@x.io"], ["Shop", "a7@x.io", "a6@x.io"], ["Shop", "a3@x.io", "a8@x.io", "a7@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a3@x.io", "a5@x.io", "a6@x.io", "a7@x.io", "a8@x.io"]]
  - name: "generate-6-15"
    input: {accounts: [["Shop", "a9@x.io", "a6@x.io", "a4@x.io"], ["Shop", "a2@x.io"], ["Shop", "a9@x.io", "a9@x.io"]]}
    output: [["Shop", "a4@x.io", "a6@x.io", "a9@x.io"], ["Shop", "a2@x.io"]]
  - name: "generate-6-16"
    input: {accounts: [["Shop", "a2@x.io", "a5@x.io"], ["Shop", "a3@x.io"], ["Shop", "a6@x.io", "a2@x.io"], ["Shop", "a1@x.io", "a5@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a6@x.io"], ["Shop", "a1@x.io", "a5@x.io", "a3@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io", "a3@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-17"
    input: {accounts: [["Club", "b7@x.io"], ["Shop", "a7@x.io"], ["Club", "b7@x.io", "b3@x.io"], ["Club", "b7@x.io", "b4@x.io", "b7@x.io"], ["Club", "b0@x.io", "b0@x.io", "b6@x.io"]]}
    output: [["Club", "b3@x.io", "b4@x.io", "b7@x.io"], ["Club", "b0@x.io", "b6@x.io"], ["Shop", "a7@x.io"]]
  - name: "generate-6-18"
    input: {accounts: [["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a5@x.io", "a0@x.io"], ["Shop", "a0@x.io", "a6@x.io", "a6@x.io"], ["Shop", "a6@x.io", "a3@x.io", "a3@x.io"]]}
    output: [["Shop", "a0@x.io", "a2@x.io", "a3@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-19"
    input: {accounts: [["Shop", "a3@x.io", "a9@x.io"], ["Shop", "a9@x.io", "a6@x.io", "a6@x.io"], ["Shop", "a6@x.io", "a8@x.io"]]}
    output: [["Shop", "a3@x.io", "a6@x.io", "a8@x.io", "a9@x.io"]]
  - name: "generate-6-20"
    input: {accounts: [["Shop", "a4@x.io", "a5@x.io", "a2@x.io"], ["Shop", "a18@x.io", "a18@x.io"], ["Shop", "a14@x.io", "a3@x.io"], ["Shop", "a11@x.io"], ["Shop", "a7@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Shop", "a7@x.io"], ["Shop", "a2@x.io", "a4@x.io", "a5@x.io"], ["Shop", "a18@x.io"], ["Shop", "a14@x.io", "a3@x.io"], ["Shop", "a11@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-21"
    input: {accounts: [["Shop", "a3@x.io"], ["Shop", "a4@x.io"], ["Shop", "a4@x.io", "a3@x.io", "a3@x.io"]]}
    output: [["Shop", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-22"
    input: {accounts: [["Shop", "a0@x.io", "a4@x.io", "a1@x.io"], ["Shop", "a6@x.io", "a0@x.io"], ["Shop", "a0@x.io"], ["Shop", "a4@x.io", "a0@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a4@x.io", "a6@x.io"]]
  - name: "generate-6-23"
    input: {accounts: [["Shop", "a3@x.io", "a1@x.io"], ["Shop", "a0@x.io", "a3@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a0@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-6-24"
    input: {accounts: [["Shop", "a3@x.io", "a3@x.io"], ["Club", "b4@x.io", "b1@x.io"], ["Shop", "a4@x.io", "a3@x.io", "a6@x.io"], ["Club", "b7@x.io", "b0@x.io"], ["Shop", "a5@x.io"]]}
    output: [["Club", "b1@x.io", "b4@x.io"], ["Club", "b0@x.io", "b7@x.io"], ["Shop", "a5@x.io"], ["Shop", "a3@x.io", "a4@x.io", "a6@x.io"]]
  - name: "generate-6-25"
    input: {accounts: [["Shop", "a3@x.io", "a0@x.io", "a1@x.io"], ["Shop", "a3@x.io", "a2@x.io", "a0@x.io"], ["Shop", "a2@x.io", "a0@x.io", "a0@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-6-26"
    input: {accounts: [["Shop", "a6@x.io", "a9@x.io", "a2@x.io"], ["Shop", "a11@x.io"], ["Shop", "a10@x.io"], ["Shop", "a12@x.io", "a3@x.io", "a9@x.io"]]}
    output: [["Shop", "a12@x.io", "a2@x.io", "a3@x.io", "a6@x.io", "a9@x.io"], ["Shop", "a11@x.io"], ["Shop", "a10@x.io"]]
  - name: "generate-6-27"
    input: {accounts: [["Shop", "a7@x.io", "a4@x.io"], ["Shop", "a3@x.io"], ["Shop", "a4@x.io", "a1@x.io", "a4@x.io"], ["Shop", "a2@x.io", "a2@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a2@x.io"], ["Shop", "a1@x.io", "a4@x.io", "a7@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-28"
    input: {accounts: [["Shop", "a0@x.io", "a0@x.io"], ["Shop", "a5@x.io"], ["Shop", "a1@x.io"], ["Shop", "a5@x.io", "a4@x.io"], ["Shop", "a1@x.io", "a4@x.io"]]}
    output: [["Shop", "a1@x.io", "a4@x.io", "a5@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-29"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a2@x.io"], ["Shop", "a1@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-6-30"
    input: {accounts: [["Shop", "a14@x.io", "a13@x.io"], ["Shop", "a3@x.io"], ["Shop", "a11@x.io", "a6@x.io", "a2@x.io"], ["Shop", "a1@x.io"], ["Shop", "a1@x.io"], ["Shop", "a13@x.io", "a9@x.io", "a6@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io"], ["Shop", "a11@x.io", "a13@x.io", "a14@x.io", "a2@x.io", "a6@x.io", "a9@x.io"]]
  - name: "generate-6-31"
    input: {accounts: [["Shop", "a2@x.io", "a4@x.io", "a2@x.io"], ["Shop", "a4@x.io", "a4@x.io", "a1@x.io"], ["Shop", "a3@x.io", "a1@x.io", "a1@x.io"], ["Shop", "a2@x.io", "a0@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a3@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-32"
    input: {accounts: [["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a0@x.io", "a3@x.io", "a0@x.io"], ["Shop", "a5@x.io", "a4@x.io"], ["Shop", "a0@x.io", "a6@x.io"], ["Shop", "a5@x.io", "a3@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a0@x.io", "a3@x.io", "a4@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-33"
    input: {accounts: [["Shop", "a0@x.io", "a5@x.io"], ["Shop", "a0@x.io"], ["Shop", "a6@x.io"], ["Shop", "a6@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a6@x.io"], ["Shop", "a3@x.io"], ["Shop", "a0@x.io", "a5@x.io"]]
  - name: "generate-6-34"
    input: {accounts: [["Shop", "a7@x.io"], ["Shop", "a5@x.io", "a1@x.io", "a7@x.io"], ["Shop", "a7@x.io"], ["Shop", "a9@x.io", "a12@x.io"]]}
    output: [["Shop", "a1@x.io", "a5@x.io", "a7@x.io"], ["Shop", "a12@x.io", "a9@x.io"]]
  - name: "generate-6-35"
    input: {accounts: [["Shop", "a1@x.io", "a2@x.io", "a2@x.io"], ["Shop", "a10@x.io"], ["Shop", "a16@x.io", "a18@x.io", "a15@x.io"], ["Shop", "a13@x.io", "a4@x.io"], ["Shop", "a0@x.io", "a14@x.io"], ["Shop", "a15@x.io", "a0@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a13@x.io", "a4@x.io"], ["Shop", "a10@x.io"], ["Shop", "a0@x.io", "a14@x.io", "a15@x.io", "a16@x.io", "a18@x.io"]]
  - name: "generate-6-36"
    input: {accounts: [["Shop", "a15@x.io", "a15@x.io"], ["Shop", "a1@x.io", "a1@x.io"], ["Shop", "a4@x.io"], ["Shop", "a8@x.io"], ["Shop", "a14@x.io", "a10@x.io"]]}
    output: [["Shop", "a8@x.io"], ["Shop", "a4@x.io"], ["Shop", "a1@x.io"], ["Shop", "a15@x.io"], ["Shop", "a10@x.io", "a14@x.io"]]
  - name: "generate-6-37"
    input: {accounts: [["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a2@x.io", "a0@x.io"], ["Shop", "a8@x.io"]]}
    output: [["Shop", "a8@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-6-38"
    input: {accounts: [["Shop", "a4@x.io", "a12@x.io", "a6@x.io"], ["Shop", "a7@x.io"], ["Shop", "a2@x.io", "a4@x.io", "a2@x.io"], ["Shop", "a9@x.io"]]}
    output: [["Shop", "a9@x.io"], ["Shop", "a7@x.io"], ["Shop", "a12@x.io", "a2@x.io", "a4@x.io", "a6@x.io"]]
  - name: "generate-6-39"
    input: {accounts: [["Shop", "a0@x.io", "a3@x.io"], ["Shop", "a0@x.io"], ["Shop", "a3@x.io", "a3@x.io", "a1@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a3@x.io"]]
  - name: "generate-6-40"
    input: {accounts: [["Shop", "a4@x.io", "a2@x.io", "a2@x.io"], ["Shop", "a4@x.io", "a3@x.io", "a4@x.io"], ["Shop", "a1@x.io", "a3@x.io", "a2@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-41"
    input: {accounts: [["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a4@x.io", "a4@x.io", "a0@x.io"], ["Shop", "a7@x.io", "a3@x.io", "a1@x.io"], ["Shop", "a0@x.io", "a7@x.io"], ["Shop", "a2@x.io", "a8@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io", "a4@x.io", "a7@x.io", "a8@x.io"]]
  - name: "generate-6-42"
    input: {accounts: [["Shop", "a0@x.io"], ["Shop", "a5@x.io", "a1@x.io", "a1@x.io"], ["Shop", "a4@x.io", "a0@x.io", "a1@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a4@x.io", "a5@x.io"]]
  - name: "generate-6-43"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a5@x.io"], ["Shop", "a0@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a5@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-44"
    input: {accounts: [["Club", "b0@x.io"], ["Club", "b2@x.io", "b1@x.io", "b4@x.io"], ["Shop", "a6@x.io", "a4@x.io"], ["Shop", "a1@x.io", "a6@x.io", "a5@x.io"]]}
    output: [["Club", "b1@x.io", "b2@x.io", "b4@x.io"], ["Club", "b0@x.io"], ["Shop", "a1@x.io", "a4@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-45"
    input: {accounts: [["Shop", "a0@x.io"], ["Shop", "a2@x.io", "a2@x.io"], ["Shop", "a6@x.io", "a4@x.io"], ["Club", "b1@x.io", "b1@x.io"]]}
    output: [["Club", "b1@x.io"], ["Shop", "a4@x.io", "a6@x.io"], ["Shop", "a2@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-46"
    input: {accounts: [["Shop", "a6@x.io", "a0@x.io"], ["Shop", "a0@x.io", "a0@x.io"], ["Shop", "a3@x.io", "a1@x.io"], ["Shop", "a6@x.io", "a0@x.io", "a4@x.io"]]}
    output: [["Shop", "a1@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a6@x.io"]]
  - name: "generate-6-47"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a4@x.io"], ["Shop", "a4@x.io"]]}
    output: [["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a4@x.io"]]
  - name: "generate-6-48"
    input: {accounts: [["Shop", "a11@x.io", "a9@x.io", "a1@x.io"], ["Shop", "a3@x.io", "a9@x.io", "a3@x.io"], ["Shop", "a2@x.io", "a10@x.io"], ["Shop", "a5@x.io"]]}
    output: [["Shop", "a5@x.io"], ["Shop", "a11@x.io", "a1@x.io", "a3@x.io", "a9@x.io"], ["Shop", "a10@x.io", "a2@x.io"]]
  - name: "generate-6-49"
    input: {accounts: [["Shop", "a1@x.io", "a0@x.io"], ["Shop", "a3@x.io", "a2@x.io"], ["Shop", "a1@x.io"]]}
    output: [["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io"]]
  - name: "generate-6-50"
    input: {accounts: [["Club", "b1@x.io", "b4@x.io"], ["Club", "b5@x.io", "b2@x.io", "b9@x.io"], ["Shop", "a8@x.io", "a0@x.io", "a4@x.io"]]}
    output: [["Club", "b2@x.io", "b5@x.io", "b9@x.io"], ["Club", "b1@x.io", "b4@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a8@x.io"]]
  - name: "generate-6-51"
    input: {accounts: [["Shop", "a2@x.io"], ["Shop", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a0@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a1@x.io"]]
  - name: "generate-6-52"
    input: {accounts: [["Club", "b1@x.io", "b3@x.io", "b0@x.io"], ["Club", "b1@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Club", "b0@x.io", "b1@x.io", "b3@x.io"], ["Shop", "a3@x.io"]]
  - name: "generate-6-53"
    input: {accounts: [["Shop", "a4@x.io", "a1@x.io"], ["Shop", "a0@x.io"], ["Shop", "a4@x.io", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-54"
    input: {accounts: [["Shop", "a2@x.io", "a0@x.io"], ["Shop", "a1@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-6-55"
    input: {accounts: [["Shop", "a0@x.io", "a14@x.io", "a7@x.io"], ["Shop", "a4@x.io", "a9@x.io"], ["Shop", "a7@x.io", "a16@x.io", "a14@x.io"], ["Shop", "a9@x.io"], ["Shop", "a6@x.io", "a8@x.io", "a17@x.io"], ["Shop", "a7@x.io"]]}
    output: [["Shop", "a4@x.io", "a9@x.io"], ["Shop", "a17@x.io", "a6@x.io", "a8@x.io"], ["Shop", "a0@x.io", "a14@x.io", "a16@x.io", "a7@x.io"]]
  - name: "generate-6-56"
    input: {accounts: [["Shop", "a6@x.io"], ["Shop", "a5@x.io", "a0@x.io", "a6@x.io"], ["Shop", "a0@x.io"], ["Shop", "a6@x.io", "a4@x.io", "a1@x.io"], ["Shop", "a4@x.io", "a5@x.io"], ["Shop", "a6@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a4@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-57"
    input: {accounts: [["Shop", "a4@x.io"], ["Shop", "a4@x.io", "a2@x.io"], ["Shop", "a6@x.io"], ["Shop", "a5@x.io", "a3@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a6@x.io"], ["Shop", "a3@x.io", "a5@x.io"], ["Shop", "a2@x.io", "a4@x.io"]]
  - name: "generate-6-58"
    input: {accounts: [["Club", "b3@x.io", "b3@x.io"], ["Club", "b2@x.io", "b0@x.io", "b2@x.io"], ["Shop", "a2@x.io", "a1@x.io", "a3@x.io"]]}
    output: [["Club", "b3@x.io"], ["Club", "b0@x.io", "b2@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-6-59"
    input: {accounts: [["Shop", "a2@x.io", "a2@x.io", "a0@x.io"], ["Shop", "a4@x.io", "a2@x.io"], ["Shop", "a3@x.io", "a4@x.io", "a3@x.io"], ["Shop", "a1@x.io", "a0@x.io", "a2@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-60"
    input: {accounts: [["Shop", "a0@x.io", "a0@x.io", "a0@x.io"], ["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a2@x.io", "a1@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-61"
    input: {accounts: [["Shop", "a6@x.io"], ["Shop", "a0@x.io", "a5@x.io", "a2@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a0@x.io"], ["Shop", "a7@x.io", "a4@x.io", "a5@x.io"], ["Shop", "a4@x.io"]]}
    output: [["Shop", "a6@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a4@x.io", "a5@x.io", "a7@x.io"]]
  - name: "generate-6-62"
    input: {accounts: [["Shop", "a5@x.io", "a0@x.io"], ["Shop", "a4@x.io", "a5@x.io", "a4@x.io"], ["Shop", "a4@x.io"], ["Shop", "a6@x.io"], ["Shop", "a8@x.io", "a1@x.io"], ["Shop", "a6@x.io"]]}
    output: [["Shop", "a6@x.io"], ["Shop", "a1@x.io", "a8@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a5@x.io"]]
  - name: "generate-6-63"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a3@x.io", "a2@x.io"], ["Shop", "a0@x.io", "a0@x.io"], ["Shop", "a3@x.io", "a0@x.io", "a3@x.io"]]}
    output: [["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-6-64"
    input: {accounts: [["Shop", "a18@x.io"], ["Shop", "a6@x.io", "a12@x.io", "a11@x.io"], ["Shop", "a15@x.io", "a10@x.io"], ["Shop", "a10@x.io", "a8@x.io", "a12@x.io"], ["Shop", "a10@x.io"], ["Shop", "a13@x.io"]]}
    output: [["Shop", "a18@x.io"], ["Shop", "a13@x.io"], ["Shop", "a10@x.io", "a11@x.io", "a12@x.io", "a15@x.io", "a6@x.io", "a8@x.io"]]
  - name: "generate-6-65"
    input: {accounts: [["Shop", "a3@x.io", "a3@x.io", "a0@x.io"], ["Shop", "a5@x.io", "a4@x.io", "a0@x.io"], ["Shop", "a0@x.io", "a5@x.io"], ["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a5@x.io"]]}
    output: [["Shop", "a0@x.io", "a2@x.io", "a3@x.io", "a4@x.io", "a5@x.io"]]
  - name: "generate-6-66"
    input: {accounts: [["Shop", "a2@x.io", "a0@x.io"], ["Shop", "a4@x.io", "a3@x.io", "a2@x.io"], ["Shop", "a2@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a0@x.io", "a2@x.io", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-67"
    input: {accounts: [["Club", "b5@x.io"], ["Shop", "a2@x.io", "a0@x.io"], ["Shop", "a4@x.io", "a2@x.io"], ["Club", "b2@x.io", "b2@x.io"]]}
    output: [["Club", "b5@x.io"], ["Club", "b2@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a4@x.io"]]
  - name: "generate-6-68"
    input: {accounts: [["Shop", "a0@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a2@x.io", "a0@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-6-69"
    input: {accounts: [["Shop", "a0@x.io"], ["Shop", "a3@x.io", "a8@x.io", "a14@x.io"], ["Shop", "a11@x.io", "a8@x.io", "a0@x.io"], ["Shop", "a13@x.io", "a5@x.io"], ["Shop", "a12@x.io", "a1@x.io", "a8@x.io"], ["Shop", "a10@x.io", "a2@x.io", "a13@x.io"]]}
    output: [["Shop", "a10@x.io", "a13@x.io", "a2@x.io", "a5@x.io"], ["Shop", "a0@x.io", "a11@x.io", "a12@x.io", "a14@x.io", "a1@x.io", "a3@x.io", "a8@x.io"]]
  - name: "generate-6-70"
    input: {accounts: [["Shop", "a0@x.io", "a4@x.io"], ["Shop", "a1@x.io"], ["Shop", "a2@x.io", "a4@x.io"], ["Shop", "a3@x.io", "a0@x.io", "a2@x.io"]]}
    output: [["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-71"
    input: {accounts: [["Shop", "a4@x.io"], ["Club", "b4@x.io", "b5@x.io", "b6@x.io"], ["Shop", "a3@x.io", "a4@x.io", "a6@x.io"], ["Club", "b4@x.io"]]}
    output: [["Club", "b4@x.io", "b5@x.io", "b6@x.io"], ["Shop", "a3@x.io", "a4@x.io", "a6@x.io"]]
  - name: "generate-6-72"
    input: {accounts: [["Shop", "a4@x.io", "a6@x.io"], ["Shop", "a1@x.io"], ["Shop", "a6@x.io"], ["Shop", "a6@x.io", "a3@x.io"]]}
    output: [["Shop", "a3@x.io", "a4@x.io", "a6@x.io"], ["Shop", "a1@x.io"]]
  - name: "generate-6-73"
    input: {accounts: [["Shop", "a12@x.io"], ["Shop", "a7@x.io"], ["Shop", "a1@x.io", "a1@x.io", "a11@x.io"], ["Shop", "a7@x.io"]]}
    output: [["Shop", "a7@x.io"], ["Shop", "a12@x.io"], ["Shop", "a11@x.io", "a1@x.io"]]
  - name: "generate-6-74"
    input: {accounts: [["Shop", "a3@x.io", "a1@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io"], ["Shop", "a2@x.io", "a1@x.io", "a2@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-75"
    input: {accounts: [["Shop", "a4@x.io", "a4@x.io", "a0@x.io"], ["Shop", "a5@x.io"], ["Shop", "a3@x.io"], ["Shop", "a3@x.io"], ["Shop", "a0@x.io", "a4@x.io"], ["Shop", "a5@x.io", "a5@x.io"]]}
    output: [["Shop", "a5@x.io"], ["Shop", "a3@x.io"], ["Shop", "a0@x.io", "a4@x.io"]]
  - name: "generate-6-76"
    input: {accounts: [["Shop", "a2@x.io", "a1@x.io"], ["Shop", "a0@x.io", "a1@x.io"], ["Shop", "a0@x.io", "a0@x.io", "a2@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io"]]
  - name: "generate-6-77"
    input: {accounts: [["Shop", "a6@x.io"], ["Shop", "a4@x.io", "a0@x.io", "a6@x.io"], ["Shop", "a5@x.io", "a6@x.io", "a7@x.io"], ["Shop", "a0@x.io"], ["Shop", "a2@x.io", "a6@x.io"], ["Shop", "a1@x.io", "a4@x.io", "a7@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a4@x.io", "a5@x.io", "a6@x.io", "a7@x.io"]]
  - name: "generate-6-78"
    input: {accounts: [["Club", "b7@x.io"], ["Shop", "a3@x.io", "a9@x.io"], ["Shop", "a5@x.io"], ["Shop", "a12@x.io", "a6@x.io"], ["Club", "b8@x.io"]]}
    output: [["Club", "b8@x.io"], ["Club", "b7@x.io"], ["Shop", "a5@x.io"], ["Shop", "a3@x.io", "a9@x.io"], ["Shop", "a12@x.io", "a6@x.io"]]
  - name: "generate-6-79"
    input: {accounts: [["Shop", "a11@x.io", "a12@x.io", "a10@x.io"], ["Shop", "a6@x.io", "a4@x.io"], ["Shop", "a0@x.io", "a6@x.io"], ["Shop", "a2@x.io", "a2@x.io", "a8@x.io"]]}
    output: [["Shop", "a2@x.io", "a8@x.io"], ["Shop", "a10@x.io", "a11@x.io", "a12@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a6@x.io"]]
  - name: "generate-6-80"
    input: {accounts: [["Shop", "a6@x.io", "a3@x.io", "a0@x.io"], ["Club", "b1@x.io"], ["Shop", "a5@x.io", "a0@x.io", "a6@x.io"], ["Club", "b2@x.io", "b3@x.io"]]}
    output: [["Club", "b2@x.io", "b3@x.io"], ["Club", "b1@x.io"], ["Shop", "a0@x.io", "a3@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-81"
    input: {accounts: [["Shop", "a5@x.io"], ["Shop", "a3@x.io"], ["Shop", "a6@x.io", "a3@x.io", "a6@x.io"], ["Shop", "a7@x.io"], ["Shop", "a2@x.io"], ["Shop", "a1@x.io", "a2@x.io"]]}
    output: [["Shop", "a7@x.io"], ["Shop", "a5@x.io"], ["Shop", "a3@x.io", "a6@x.io"], ["Shop", "a1@x.io", "a2@x.io"]]
  - name: "generate-6-82"
    input: {accounts: [["Shop", "a0@x.io"], ["Shop", "a0@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-83"
    input: {accounts: [["Shop", "a4@x.io"], ["Club", "b2@x.io", "b3@x.io", "b2@x.io"], ["Club", "b2@x.io"]]}
    output: [["Club", "b2@x.io", "b3@x.io"], ["Shop", "a4@x.io"]]
  - name: "generate-6-84"
    input: {accounts: [["Shop", "a4@x.io"], ["Shop", "a5@x.io", "a5@x.io", "a3@x.io"], ["Shop", "a1@x.io", "a4@x.io"]]}
    output: [["Shop", "a3@x.io", "a5@x.io"], ["Shop", "a1@x.io", "a4@x.io"]]
  - name: "generate-6-85"
    input: {accounts: [["Shop", "a1@x.io", "a5@x.io", "a3@x.io"], ["Shop", "a3@x.io", "a0@x.io"], ["Shop", "a5@x.io", "a4@x.io", "a4@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a3@x.io", "a4@x.io", "a5@x.io"]]
  - name: "generate-6-86"
    input: {accounts: [["Shop", "a3@x.io", "a6@x.io", "a3@x.io"], ["Club", "b6@x.io"], ["Shop", "a3@x.io", "a3@x.io", "a7@x.io"], ["Shop", "a3@x.io"], ["Shop", "a4@x.io", "a1@x.io", "a2@x.io"]]}
    output: [["Club", "b6@x.io"], ["Shop", "a3@x.io", "a6@x.io", "a7@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a4@x.io"]]
  - name: "generate-6-87"
    input: {accounts: [["Shop", "a2@x.io"], ["Shop", "a4@x.io"], ["Shop", "a6@x.io", "a6@x.io", "a2@x.io"], ["Shop", "a4@x.io"], ["Shop", "a7@x.io", "a6@x.io"]]}
    output: [["Shop", "a4@x.io"], ["Shop", "a2@x.io", "a6@x.io", "a7@x.io"]]
  - name: "generate-6-88"
    input: {accounts: [["Shop", "a4@x.io", "a9@x.io"], ["Shop", "a7@x.io", "a1@x.io", "a3@x.io"], ["Shop", "a7@x.io", "a2@x.io"], ["Shop", "a5@x.io", "a11@x.io"]]}
    output: [["Shop", "a4@x.io", "a9@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a3@x.io", "a7@x.io"], ["Shop", "a11@x.io", "a5@x.io"]]
  - name: "generate-6-89"
    input: {accounts: [["Shop", "a2@x.io", "a5@x.io"], ["Shop", "a1@x.io", "a4@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a0@x.io", "a2@x.io"], ["Club", "b5@x.io", "b0@x.io"], ["Club", "b0@x.io", "b5@x.io", "b6@x.io"], ["Club", "b2@x.io", "b4@x.io", "b4@x.io"]]}
    output: [["Club", "b2@x.io", "b4@x.io"], ["Club", "b0@x.io", "b5@x.io", "b6@x.io"], ["Shop", "a1@x.io", "a3@x.io", "a4@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a5@x.io"]]
  - name: "generate-6-90"
    input: {accounts: [["Shop", "a3@x.io", "a1@x.io", "a1@x.io"], ["Shop", "a3@x.io"], ["Shop", "a5@x.io", "a4@x.io", "a3@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Shop", "a1@x.io", "a3@x.io", "a4@x.io", "a5@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-91"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a4@x.io", "a2@x.io"], ["Shop", "a0@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a2@x.io", "a4@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-92"
    input: {accounts: [["Shop", "a0@x.io", "a3@x.io"], ["Shop", "a2@x.io"], ["Shop", "a1@x.io", "a3@x.io", "a0@x.io"]]}
    output: [["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a3@x.io"]]
  - name: "generate-6-93"
    input: {accounts: [["Shop", "a3@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a0@x.io"], ["Shop", "a3@x.io", "a3@x.io", "a4@x.io"], ["Shop", "a3@x.io", "a2@x.io", "a2@x.io"]]}
    output: [["Shop", "a2@x.io", "a3@x.io", "a4@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-94"
    input: {accounts: [["Shop", "a0@x.io", "a2@x.io"], ["Shop", "a8@x.io", "a1@x.io", "a6@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a0@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a7@x.io", "a4@x.io", "a8@x.io"]]}
    output: [["Shop", "a1@x.io", "a4@x.io", "a6@x.io", "a7@x.io", "a8@x.io"], ["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-6-95"
    input: {accounts: [["Shop", "a3@x.io", "a4@x.io"], ["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a0@x.io"], ["Club", "b0@x.io", "b0@x.io", "b4@x.io"]]}
    output: [["Club", "b0@x.io", "b4@x.io"], ["Shop", "a3@x.io", "a4@x.io"], ["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-96"
    input: {accounts: [["Shop", "a3@x.io", "a1@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a0@x.io", "a0@x.io"], ["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a3@x.io", "a0@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-6-97"
    input: {accounts: [["Shop", "a11@x.io", "a0@x.io", "a3@x.io"], ["Shop", "a8@x.io", "a4@x.io", "a4@x.io"], ["Shop", "a7@x.io"], ["Shop", "a9@x.io", "a8@x.io", "a10@x.io"], ["Shop", "a8@x.io", "a7@x.io"]]}
    output: [["Shop", "a10@x.io", "a4@x.io", "a7@x.io", "a8@x.io", "a9@x.io"], ["Shop", "a0@x.io", "a11@x.io", "a3@x.io"]]
  - name: "generate-6-98"
    input: {accounts: [["Shop", "a4@x.io", "a0@x.io"], ["Club", "b1@x.io", "b1@x.io"], ["Shop", "a2@x.io", "a4@x.io", "a1@x.io"], ["Club", "b3@x.io"]]}
    output: [["Club", "b3@x.io"], ["Club", "b1@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a4@x.io"]]
  - name: "generate-6-99"
    input: {accounts: [["Shop", "a1@x.io", "a3@x.io", "a0@x.io"], ["Shop", "a0@x.io", "a6@x.io", "a2@x.io"], ["Shop", "a4@x.io", "a6@x.io", "a0@x.io"], ["Shop", "a5@x.io", "a5@x.io", "a4@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io", "a4@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-100"
    input: {accounts: [["Shop", "a3@x.io", "a4@x.io", "a3@x.io"], ["Shop", "a0@x.io"], ["Shop", "a6@x.io", "a0@x.io", "a2@x.io"], ["Shop", "a2@x.io", "a4@x.io"], ["Shop", "a3@x.io", "a5@x.io", "a2@x.io"], ["Shop", "a5@x.io", "a3@x.io", "a3@x.io"]]}
    output: [["Shop", "a0@x.io", "a2@x.io", "a3@x.io", "a4@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-101"
    input: {accounts: [["Shop", "a0@x.io"], ["Shop", "a2@x.io", "a1@x.io", "a3@x.io"], ["Shop", "a1@x.io", "a0@x.io", "a1@x.io"], ["Shop", "a4@x.io", "a0@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-102"
    input: {accounts: [["Shop", "a7@x.io", "a0@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a3@x.io"], ["Shop", "a7@x.io", "a2@x.io"], ["Shop", "a2@x.io", "a6@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a6@x.io", "a7@x.io"]]
  - name: "generate-6-103"
    input: {accounts: [["Shop", "a1@x.io", "a1@x.io", "a8@x.io"], ["Shop", "a4@x.io", "a1@x.io"], ["Shop", "a6@x.io", "a1@x.io"]]}
    output: [["Shop", "a1@x.io", "a4@x.io", "a6@x.io", "a8@x.io"]]
  - name: "generate-6-104"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a0@x.io"], ["Shop", "a0@x.io", "a0@x.io"]]}
    output: [["Shop", "a1@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-105"
    input: {accounts: [["Shop", "a14@x.io", "a5@x.io", "a11@x.io"], ["Shop", "a7@x.io", "a1@x.io", "a6@x.io"], ["Shop", "a10@x.io"], ["Shop", "a4@x.io"], ["Shop", "a0@x.io", "a11@x.io", "a9@x.io"]]}
    output: [["Shop", "a4@x.io"], ["Shop", "a1@x.io", "a6@x.io", "a7@x.io"], ["Shop", "a10@x.io"], ["Shop", "a0@x.io", "a11@x.io", "a14@x.io", "a5@x.io", "a9@x.io"]]
  - name: "generate-6-106"
    input: {accounts: [["Shop", "a2@x.io", "a5@x.io", "a5@x.io"], ["Club", "b3@x.io", "b1@x.io", "b4@x.io"], ["Shop", "a2@x.io", "a3@x.io", "a1@x.io"]]}
    output: [["Club", "b1@x.io", "b3@x.io", "b4@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a3@x.io", "a5@x.io"]]
  - name: "generate-6-107"
    input: {accounts: [["Shop", "a8@x.io", "a3@x.io", "a2@x.io"], ["Shop", "a1@x.io", "a0@x.io"], ["Shop", "a2@x.io", "a0@x.io", "a5@x.io"], ["Shop", "a11@x.io", "a4@x.io", "a7@x.io"]]}
    output: [["Shop", "a11@x.io", "a4@x.io", "a7@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io", "a5@x.io", "a8@x.io"]]
  - name: "generate-6-108"
    input: {accounts: [["Shop", "a8@x.io", "a6@x.io", "a16@x.io"], ["Shop", "a12@x.io", "a10@x.io", "a9@x.io"], ["Shop", "a6@x.io"], ["Shop", "a11@x.io"], ["Shop", "a3@x.io", "a5@x.io"], ["Shop", "a10@x.io", "a9@x.io"]]}
    output: [["Shop", "a3@x.io", "a5@x.io"], ["Shop", "a16@x.io", "a6@x.io", "a8@x.io"], ["Shop", "a11@x.io"], ["Shop", "a10@x.io", "a12@x.io", "a9@x.io"]]
  - name: "generate-6-109"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a6@x.io"], ["Shop", "a7@x.io", "a1@x.io"], ["Shop", "a1@x.io"], ["Shop", "a17@x.io", "a4@x.io", "a12@x.io"], ["Shop", "a3@x.io", "a16@x.io"]]}
    output: [["Shop", "a6@x.io"], ["Shop", "a1@x.io", "a7@x.io"], ["Shop", "a16@x.io", "a3@x.io"], ["Shop", "a12@x.io", "a17@x.io", "a4@x.io"]]
  - name: "generate-6-110"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a6@x.io"], ["Shop", "a5@x.io", "a0@x.io", "a0@x.io"], ["Shop", "a3@x.io", "a6@x.io", "a4@x.io"], ["Shop", "a5@x.io", "a3@x.io"], ["Shop", "a5@x.io", "a1@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a3@x.io", "a4@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-111"
    input: {accounts: [["Club", "b0@x.io", "b2@x.io"], ["Club", "b2@x.io", "b3@x.io"], ["Shop", "a0@x.io", "a5@x.io", "a3@x.io"], ["Shop", "a7@x.io", "a0@x.io", "a6@x.io"], ["Shop", "a7@x.io", "a3@x.io", "a0@x.io"]]}
    output: [["Club", "b0@x.io", "b2@x.io", "b3@x.io"], ["Shop", "a0@x.io", "a3@x.io", "a5@x.io", "a6@x.io", "a7@x.io"]]
  - name: "generate-6-112"
    input: {accounts: [["Club", "b10@x.io", "b12@x.io"], ["Shop", "a0@x.io", "a12@x.io"], ["Shop", "a7@x.io", "a5@x.io", "a8@x.io"], ["Shop", "a11@x.io", "a1@x.io"]]}
    output: [["Club", "b10@x.io", "b12@x.io"], ["Shop", "a5@x.io", "a7@x.io", "a8@x.io"], ["Shop", "a11@x.io", "a1@x.io"], ["Shop", "a0@x.io", "a12@x.io"]]
  - name: "generate-6-113"
    input: {accounts: [["Shop", "a6@x.io", "a1@x.io"], ["Shop", "a6@x.io", "a2@x.io", "a2@x.io"], ["Shop", "a1@x.io", "a1@x.io", "a7@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io", "a6@x.io", "a7@x.io"]]
  - name: "generate-6-114"
    input: {accounts: [["Shop", "a2@x.io", "a1@x.io"], ["Club", "b1@x.io", "b6@x.io"], ["Club", "b0@x.io", "b2@x.io", "b3@x.io"], ["Shop", "a2@x.io", "a3@x.io", "a5@x.io"], ["Club", "b5@x.io"], ["Club", "b3@x.io", "b3@x.io"]]}
    output: [["Club", "b5@x.io"], ["Club", "b1@x.io", "b6@x.io"], ["Club", "b0@x.io", "b2@x.io", "b3@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a3@x.io", "a5@x.io"]]
  - name: "generate-6-115"
    input: {accounts: [["Shop", "a0@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a1@x.io"], ["Club", "b0@x.io", "b0@x.io"], ["Club", "b3@x.io", "b1@x.io"]]}
    output: [["Club", "b1@x.io", "b3@x.io"], ["Club", "b0@x.io"], ["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-116"
    input: {accounts: [["Shop", "a0@x.io", "a2@x.io"], ["Shop", "a2@x.io", "a2@x.io", "a0@x.io"], ["Shop", "a2@x.io", "a0@x.io"]]}
    output: [["Shop", "a0@x.io", "a2@x.io"]]
  - name: "generate-6-117"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a4@x.io", "a7@x.io", "a0@x.io"], ["Club", "b4@x.io", "b4@x.io", "b0@x.io"]]}
    output: [["Club", "b0@x.io", "b4@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a7@x.io"]]
  - name: "generate-6-118"
    input: {accounts: [["Shop", "a5@x.io", "a2@x.io", "a1@x.io"], ["Shop", "a1@x.io"], ["Shop", "a2@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io", "a5@x.io"]]
  - name: "generate-6-119"
    input: {accounts: [["Shop", "a3@x.io"], ["Shop", "a3@x.io", "a4@x.io", "a0@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a4@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-120"
    input: {accounts: [["Club", "b0@x.io", "b6@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io"]]}
    output: [["Club", "b0@x.io", "b6@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io"]]
  - name: "generate-6-121"
    input: {accounts: [["Shop", "a2@x.io", "a7@x.io", "a6@x.io"], ["Shop", "a7@x.io", "a4@x.io", "a3@x.io"], ["Shop", "a4@x.io"], ["Shop", "a4@x.io", "a5@x.io"], ["Club", "b5@x.io", "b8@x.io"], ["Club", "b3@x.io"]]}
    output: [["Club", "b5@x.io", "b8@x.io"], ["Club", "b3@x.io"], ["Shop", "a2@x.io", "a3@x.io", "a4@x.io", "a5@x.io", "a6@x.io", "a7@x.io"]]
  - name: "generate-6-122"
    input: {accounts: [["Shop", "a10@x.io"], ["Shop", "a7@x.io"], ["Shop", "a14@x.io"], ["Shop", "a8@x.io", "a8@x.io"], ["Shop", "a6@x.io"]]}
    output: [["Shop", "a8@x.io"], ["Shop", "a7@x.io"], ["Shop", "a6@x.io"], ["Shop", "a14@x.io"], ["Shop", "a10@x.io"]]
  - name: "generate-6-123"
    input: {accounts: [["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a0@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a6@x.io"], ["Shop", "a0@x.io", "a4@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a4@x.io", "a6@x.io"]]
  - name: "generate-6-124"
    input: {accounts: [["Shop", "a2@x.io", "a1@x.io"], ["Shop", "a4@x.io", "a5@x.io"], ["Shop", "a4@x.io", "a7@x.io", "a0@x.io"]]}
    output: [["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a5@x.io", "a7@x.io"]]
  - name: "generate-6-125"
    input: {accounts: [["Shop", "a1@x.io", "a0@x.io"], ["Shop", "a1@x.io", "a1@x.io", "a2@x.io"], ["Shop", "a3@x.io", "a3@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a2@x.io"]]
  - name: "generate-6-126"
    input: {accounts: [["Shop", "a10@x.io"], ["Club", "b1@x.io"], ["Club", "b9@x.io", "b12@x.io"], ["Club", "b9@x.io", "b18@x.io"], ["Shop", "a4@x.io"], ["Shop", "a14@x.io", "a2@x.io"]]}
    output: [["Club", "b1@x.io"], ["Club", "b12@x.io", "b18@x.io", "b9@x.io"], ["Shop", "a4@x.io"], ["Shop", "a14@x.io", "a2@x.io"], ["Shop", "a10@x.io"]]
  - name: "generate-6-127"
    input: {accounts: [["Shop", "a2@x.io", "a6@x.io", "a5@x.io"], ["Shop", "a5@x.io", "a2@x.io"], ["Shop", "a5@x.io", "a5@x.io"]]}
    output: [["Shop", "a2@x.io", "a5@x.io", "a6@x.io"]]
  - name: "generate-6-128"
    input: {accounts: [["Shop", "a5@x.io", "a0@x.io"], ["Shop", "a5@x.io", "a3@x.io", "a3@x.io"], ["Shop", "a4@x.io"], ["Shop", "a2@x.io"], ["Shop", "a4@x.io", "a4@x.io"]]}
    output: [["Shop", "a4@x.io"], ["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a3@x.io", "a5@x.io"]]
  - name: "generate-6-129"
    input: {accounts: [["Shop", "a5@x.io", "a5@x.io", "a5@x.io"], ["Shop", "a0@x.io"], ["Shop", "a2@x.io", "a5@x.io", "a6@x.io"], ["Shop", "a4@x.io", "a3@x.io"], ["Shop", "a1@x.io"]]}
    output: [["Shop", "a3@x.io", "a4@x.io"], ["Shop", "a2@x.io", "a5@x.io", "a6@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-130"
    input: {accounts: [["Club", "b0@x.io"], ["Club", "b12@x.io", "b3@x.io"], ["Club", "b2@x.io", "b7@x.io"], ["Shop", "a9@x.io"]]}
    output: [["Club", "b2@x.io", "b7@x.io"], ["Club", "b12@x.io", "b3@x.io"], ["Club", "b0@x.io"], ["Shop", "a9@x.io"]]
  - name: "generate-6-131"
    input: {accounts: [["Shop", "a2@x.io", "a3@x.io", "a3@x.io"], ["Shop", "a4@x.io"], ["Club", "b4@x.io", "b0@x.io"], ["Club", "b3@x.io", "b1@x.io"]]}
    output: [["Club", "b1@x.io", "b3@x.io"], ["Club", "b0@x.io", "b4@x.io"], ["Shop", "a4@x.io"], ["Shop", "a2@x.io", "a3@x.io"]]
  - name: "generate-6-132"
    input: {accounts: [["Shop", "a3@x.io", "a5@x.io", "a3@x.io"], ["Shop", "a3@x.io", "a5@x.io", "a7@x.io"], ["Club", "b6@x.io", "b4@x.io", "b1@x.io"], ["Shop", "a5@x.io", "a6@x.io", "a0@x.io"], ["Club", "b5@x.io", "b0@x.io"]]}
    output: [["Club", "b1@x.io", "b4@x.io", "b6@x.io"], ["Club", "b0@x.io", "b5@x.io"], ["Shop", "a0@x.io", "a3@x.io", "a5@x.io", "a6@x.io", "a7@x.io"]]
  - name: "generate-6-133"
    input: {accounts: [["Club", "b2@x.io", "b3@x.io"], ["Club", "b4@x.io", "b6@x.io"], ["Club", "b6@x.io"], ["Shop", "a0@x.io", "a3@x.io"]]}
    output: [["Club", "b4@x.io", "b6@x.io"], ["Club", "b2@x.io", "b3@x.io"], ["Shop", "a0@x.io", "a3@x.io"]]
  - name: "generate-6-134"
    input: {accounts: [["Club", "b0@x.io"], ["Club", "b3@x.io", "b4@x.io"], ["Club", "b6@x.io", "b4@x.io"], ["Shop", "a7@x.io", "a3@x.io"]]}
    output: [["Club", "b3@x.io", "b4@x.io", "b6@x.io"], ["Club", "b0@x.io"], ["Shop", "a3@x.io", "a7@x.io"]]
  - name: "generate-6-135"
    input: {accounts: [["Shop", "a2@x.io", "a4@x.io", "a4@x.io"], ["Shop", "a0@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a6@x.io", "a4@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a4@x.io", "a6@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-136"
    input: {accounts: [["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a3@x.io", "a3@x.io", "a1@x.io"], ["Shop", "a2@x.io", "a0@x.io", "a0@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-6-137"
    input: {accounts: [["Shop", "a5@x.io", "a4@x.io"], ["Club", "b2@x.io", "b1@x.io"], ["Club", "b5@x.io", "b2@x.io"], ["Shop", "a1@x.io", "a3@x.io", "a6@x.io"]]}
    output: [["Club", "b1@x.io", "b2@x.io", "b5@x.io"], ["Shop", "a4@x.io", "a5@x.io"], ["Shop", "a1@x.io", "a3@x.io", "a6@x.io"]]
  - name: "generate-6-138"
    input: {accounts: [["Shop", "a5@x.io", "a5@x.io", "a4@x.io"], ["Shop", "a6@x.io", "a3@x.io", "a3@x.io"], ["Shop", "a2@x.io", "a1@x.io", "a3@x.io"], ["Shop", "a6@x.io", "a3@x.io"]]}
    output: [["Shop", "a4@x.io", "a5@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a3@x.io", "a6@x.io"]]
  - name: "generate-6-139"
    input: {accounts: [["Shop", "a2@x.io", "a4@x.io", "a1@x.io"], ["Shop", "a0@x.io", "a0@x.io"], ["Shop", "a2@x.io", "a4@x.io", "a4@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a4@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-6-140"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a3@x.io"], ["Shop", "a7@x.io", "a6@x.io"], ["Shop", "a5@x.io", "a5@x.io", "a5@x.io"], ["Shop", "a6@x.io"]]}
    output: [["Shop", "a6@x.io", "a7@x.io"], ["Shop", "a5@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io"]]
  - name: "generate-6-141"
    input: {accounts: [["Shop", "a1@x.io", "a3@x.io"], ["Shop", "a3@x.io"], ["Shop", "a3@x.io", "a1@x.io", "a0@x.io"], ["Shop", "a2@x.io", "a2@x.io", "a3@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-6-142"
    input: {accounts: [["Club", "b0@x.io"], ["Shop", "a4@x.io", "a6@x.io"], ["Club", "b5@x.io", "b5@x.io", "b4@x.io"], ["Club", "b6@x.io"]]}
    output: [["Club", "b6@x.io"], ["Club", "b4@x.io", "b5@x.io"], ["Club", "b0@x.io"], ["Shop", "a4@x.io", "a6@x.io"]]
  - name: "generate-6-143"
    input: {accounts: [["Shop", "a1@x.io", "a7@x.io"], ["Shop", "a5@x.io", "a2@x.io"], ["Shop", "a5@x.io"]]}
    output: [["Shop", "a2@x.io", "a5@x.io"], ["Shop", "a1@x.io", "a7@x.io"]]
  - name: "generate-6-144"
    input: {accounts: [["Shop", "a7@x.io"], ["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a8@x.io", "a0@x.io"], ["Shop", "a2@x.io", "a4@x.io"], ["Shop", "a3@x.io", "a3@x.io", "a3@x.io"], ["Shop", "a7@x.io"]]}
    output: [["Shop", "a7@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a2@x.io", "a4@x.io"], ["Shop", "a0@x.io", "a8@x.io"]]
  - name: "generate-6-145"
    input: {accounts: [["Shop", "a3@x.io", "a0@x.io"], ["Shop", "a2@x.io", "a1@x.io", "a0@x.io"], ["Shop", "a3@x.io", "a2@x.io"], ["Shop", "a2@x.io", "a4@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io", "a4@x.io"]]
  - name: "generate-6-146"
    input: {accounts: [["Club", "b1@x.io"], ["Club", "b11@x.io", "b6@x.io", "b9@x.io"], ["Shop", "a8@x.io", "a5@x.io"], ["Shop", "a4@x.io", "a5@x.io"]]}
    output: [["Club", "b1@x.io"], ["Club", "b11@x.io", "b6@x.io", "b9@x.io"], ["Shop", "a4@x.io", "a5@x.io", "a8@x.io"]]
  - name: "generate-6-147"
    input: {accounts: [["Shop", "a1@x.io", "a0@x.io"], ["Shop", "a0@x.io", "a3@x.io"], ["Shop", "a2@x.io", "a2@x.io", "a0@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a2@x.io", "a3@x.io"]]
  - name: "generate-6-148"
    input: {accounts: [["Shop", "a3@x.io", "a1@x.io"], ["Shop", "a4@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a3@x.io", "a1@x.io"]]}
    output: [["Shop", "a4@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a3@x.io"]]
  - name: "generate-6-149"
    input: {accounts: [["Shop", "a6@x.io", "a2@x.io", "a6@x.io"], ["Shop", "a8@x.io", "a3@x.io"], ["Shop", "a3@x.io", "a5@x.io", "a5@x.io"], ["Shop", "a6@x.io", "a0@x.io"], ["Shop", "a5@x.io", "a5@x.io", "a8@x.io"], ["Shop", "a7@x.io", "a8@x.io"]]}
    output: [["Shop", "a3@x.io", "a5@x.io", "a7@x.io", "a8@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a6@x.io"]]
  - name: "generate-6-150"
    input: {accounts: [["Shop", "a0@x.io", "a1@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a1@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a4@x.io"]]
  - name: "generate-6-151"
    input: {accounts: [["Shop", "a2@x.io"], ["Shop", "a4@x.io", "a0@x.io"], ["Shop", "a1@x.io", "a1@x.io", "a2@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a2@x.io"], ["Shop", "a0@x.io", "a4@x.io"]]
  - name: "generate-6-152"
    input: {accounts: [["Shop", "a0@x.io", "a4@x.io"], ["Shop", "a0@x.io"], ["Shop", "a5@x.io", "a6@x.io"], ["Shop", "a4@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a0@x.io"]]}
    output: [["Shop", "a5@x.io", "a6@x.io"], ["Shop", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a4@x.io"]]
  - name: "generate-6-153"
    input: {accounts: [["Shop", "a1@x.io", "a1@x.io", "a0@x.io"], ["Shop", "a0@x.io", "a5@x.io", "a3@x.io"], ["Shop", "a3@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a3@x.io", "a5@x.io"]]
  - name: "generate-6-154"
    input: {accounts: [["Shop", "a2@x.io", "a6@x.io"], ["Shop", "a6@x.io", "a6@x.io", "a3@x.io"], ["Shop", "a0@x.io", "a1@x.io"], ["Club", "b0@x.io", "b2@x.io", "b3@x.io"], ["Club", "b1@x.io", "b1@x.io"], ["Shop", "a5@x.io"]]}
    output: [["Club", "b1@x.io"], ["Club", "b0@x.io", "b2@x.io", "b3@x.io"], ["Shop", "a5@x.io"], ["Shop", "a2@x.io", "a3@x.io", "a6@x.io"], ["Shop", "a0@x.io", "a1@x.io"]]
  - name: "generate-6-155"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a1@x.io", "a6@x.io", "a6@x.io"], ["Shop", "a3@x.io"], ["Shop", "a5@x.io", "a0@x.io", "a0@x.io"], ["Shop", "a4@x.io", "a4@x.io"], ["Shop", "a4@x.io", "a5@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a6@x.io"], ["Shop", "a0@x.io", "a4@x.io", "a5@x.io"]]
  - name: "generate-6-156"
    input: {accounts: [["Shop", "a2@x.io", "a2@x.io", "a5@x.io"], ["Shop", "a5@x.io"], ["Shop", "a0@x.io", "a0@x.io", "a2@x.io"]]}
    output: [["Shop", "a0@x.io", "a2@x.io", "a5@x.io"]]
  - name: "generate-6-157"
    input: {accounts: [["Club", "b5@x.io", "b3@x.io"], ["Club", "b12@x.io"], ["Club", "b8@x.io"], ["Shop", "a3@x.io", "a0@x.io"], ["Shop", "a13@x.io", "a6@x.io"], ["Shop", "a12@x.io", "a12@x.io", "a17@x.io"]]}
    output: [["Club", "b8@x.io"], ["Club", "b3@x.io", "b5@x.io"], ["Club", "b12@x.io"], ["Shop", "a13@x.io", "a6@x.io"], ["Shop", "a12@x.io", "a17@x.io"], ["Shop", "a0@x.io", "a3@x.io"]]
  - name: "generate-6-158"
    input: {accounts: [["Shop", "a0@x.io", "a5@x.io"], ["Shop", "a8@x.io", "a5@x.io"], ["Shop", "a5@x.io"], ["Shop", "a11@x.io", "a13@x.io", "a6@x.io"], ["Shop", "a11@x.io", "a18@x.io"], ["Shop", "a8@x.io", "a16@x.io", "a12@x.io"]]}
    output: [["Shop", "a11@x.io", "a13@x.io", "a18@x.io", "a6@x.io"], ["Shop", "a0@x.io", "a12@x.io", "a16@x.io", "a5@x.io", "a8@x.io"]]
  - name: "generate-6-159"
    input: {accounts: [["Club", "b4@x.io", "b0@x.io"], ["Club", "b5@x.io", "b4@x.io"], ["Club", "b2@x.io", "b3@x.io"]]}
    output: [["Club", "b2@x.io", "b3@x.io"], ["Club", "b0@x.io", "b4@x.io", "b5@x.io"]]
  - name: "generate-6-160"
    input: {accounts: [["Club", "b5@x.io", "b0@x.io"], ["Shop", "a2@x.io"], ["Shop", "a5@x.io", "a0@x.io", "a5@x.io"], ["Shop", "a0@x.io", "a1@x.io"], ["Shop", "a3@x.io", "a1@x.io", "a1@x.io"], ["Club", "b2@x.io", "b0@x.io"]]}
    output: [["Club", "b0@x.io", "b2@x.io", "b5@x.io"], ["Shop", "a2@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a3@x.io", "a5@x.io"]]
  - name: "generate-12-1"
    input: {accounts: [["Shop", "a6@x.io"], ["Shop", "a11@x.io", "a9@x.io"], ["Shop", "a0@x.io", "a3@x.io"], ["Shop", "a9@x.io", "a9@x.io"], ["Shop", "a2@x.io", "a11@x.io", "a5@x.io"], ["Shop", "a3@x.io"], ["Shop", "a11@x.io", "a4@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a3@x.io"]]}
    output: [["Shop", "a6@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a11@x.io", "a2@x.io", "a3@x.io", "a4@x.io", "a5@x.io", "a9@x.io"]]
  - name: "generate-12-2"
    input: {accounts: [["Shop", "a3@x.io"], ["Shop", "a4@x.io"], ["Shop", "a1@x.io", "a5@x.io"], ["Shop", "a2@x.io"], ["Shop", "a6@x.io", "a2@x.io", "a8@x.io"], ["Shop", "a4@x.io", "a0@x.io", "a3@x.io"], ["Shop", "a8@x.io"], ["Shop", "a0@x.io", "a8@x.io"]]}
    output: [["Shop", "a1@x.io", "a5@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a3@x.io", "a4@x.io", "a6@x.io", "a8@x.io"]]
  - name: "generate-12-3"
    input: {accounts: [["Shop", "a6@x.io"], ["Shop", "a8@x.io"], ["Shop", "a5@x.io", "a9@x.io"], ["Shop", "a6@x.io"], ["Shop", "a4@x.io", "a8@x.io", "a3@x.io"], ["Shop", "a9@x.io", "a6@x.io"], ["Shop", "a8@x.io", "a1@x.io", "a7@x.io"], ["Shop", "a9@x.io"]]}
    output: [["Shop", "a5@x.io", "a6@x.io", "a9@x.io"], ["Shop", "a1@x.io", "a3@x.io", "a4@x.io", "a7@x.io", "a8@x.io"]]
  - name: "generate-12-4"
    input: {accounts: [["Shop", "a3@x.io", "a7@x.io", "a1@x.io"], ["Shop", "a9@x.io", "a5@x.io", "a11@x.io"], ["Shop", "a8@x.io", "a2@x.io"], ["Shop", "a11@x.io", "a10@x.io"], ["Shop", "a8@x.io", "a12@x.io"], ["Shop", "a7@x.io"], ["Shop", "a7@x.io", "a1@x.io"], ["Shop", "a8@x.io"], ["Shop", "a4@x.io", "a7@x.io"], ["Shop", "a6@x.io", "a4@x.io"]]}
    output: [["Shop", "a1@x.io", "a3@x.io", "a4@x.io", "a6@x.io", "a7@x.io"], ["Shop", "a12@x.io", "a2@x.io", "a8@x.io"], ["Shop", "a10@x.io", "a11@x.io", "a5@x.io", "a9@x.io"]]
  - name: "generate-12-5"
    input: {accounts: [["Club", "b10@x.io", "b0@x.io"], ["Shop", "a3@x.io"], ["Club", "b4@x.io", "b1@x.io"], ["Shop", "a5@x.io"], ["Shop", "a5@x.io"], ["Shop", "a1@x.io", "a5@x.io", "a1@x.io"], ["Shop", "a9@x.io"], ["Club", "b1@x.io", "b10@x.io", "b10@x.io"], ["Shop", "a6@x.io", "a11@x.io", "a3@x.io"]]}
    output: [["Club", "b0@x.io", "b10@x.io", "b1@x.io", "b4@x.io"], ["Shop", "a9@x.io"], ["Shop", "a1@x.io", "a5@x.io"], ["Shop", "a11@x.io", "a3@x.io", "a6@x.io"]]
  - name: "generate-12-6"
    input: {accounts: [["Shop", "a7@x.io", "a2@x.io"], ["Shop", "a2@x.io", "a8@x.io", "a10@x.io"], ["Shop", "a9@x.io", "a1@x.io"], ["Shop", "a6@x.io", "a4@x.io", "a2@x.io"], ["Shop", "a9@x.io"], ["Shop", "a9@x.io"], ["Shop", "a4@x.io", "a0@x.io"], ["Shop", "a7@x.io", "a3@x.io"], ["Shop", "a1@x.io", "a6@x.io", "a9@x.io"], ["Shop", "a3@x.io", "a9@x.io", "a5@x.io"]]}
    output: [["Shop", "a0@x.io", "a10@x.io", "a1@x.io", "a2@x.io", "a3@x.io", "a4@x.io", "a5@x.io", "a6@x.io", "a7@x.io", "a8@x.io", "a9@x.io"]]
  - name: "generate-12-7"
    input: {accounts: [["Shop", "a1@x.io", "a10@x.io"], ["Shop", "a1@x.io", "a6@x.io", "a2@x.io"], ["Shop", "a2@x.io", "a16@x.io", "a1@x.io"], ["Shop", "a8@x.io"], ["Shop", "a13@x.io", "a18@x.io", "a12@x.io"], ["Shop", "a7@x.io", "a6@x.io"]]}
    output: [["Shop", "a8@x.io"], ["Shop", "a12@x.io", "a13@x.io", "a18@x.io"], ["Shop", "a10@x.io", "a16@x.io", "a1@x.io", "a2@x.io", "a6@x.io", "a7@x.io"]]
  - name: "generate-12-8"
    input: {accounts: [["Shop", "a24@x.io", "a11@x.io", "a22@x.io"], ["Shop", "a22@x.io", "a30@x.io"], ["Shop", "a7@x.io"], ["Shop", "a4@x.io", "a15@x.io", "a22@x.io"], ["Shop", "a27@x.io"], ["Shop", "a4@x.io"], ["Shop", "a0@x.io", "a33@x.io"], ["Shop", "a26@x.io"], ["Shop", "a4@x.io", "a27@x.io", "a21@x.io"], ["Shop", "a9@x.io"], ["Shop", "a9@x.io", "a21@x.io"], ["Shop", "a8@x.io", "a11@x.io", "a33@x.io"]]}
    output: [["Shop", "a7@x.io"], ["Shop", "a26@x.io"], ["Shop", "a0@x.io", "a11@x.io", "a15@x.io", "a21@x.io", "a22@x.io", "a24@x.io", "a27@x.io", "a30@x.io", "a33@x.io", "a4@x.io", "a8@x.io", "a9@x.io"]]
  - name: "generate-12-9"
    input: {accounts: [["Club", "b3@x.io", "b19@x.io"], ["Club", "b19@x.io"], ["Shop", "a20@x.io", "a14@x.io", "a22@x.io"], ["Club", "b31@x.io"], ["Club", "b9@x.io"], ["Club", "b28@x.io", "b7@x.io"], ["Club", "b5@x.io", "b6@x.io"], ["Shop", "a0@x.io", "a21@x.io"], ["Club", "b13@x.io"], ["Club", "b18@x.io", "b17@x.io"], ["Club", "b8@x.io", "b35@x.io", "b17@x.io"], ["Club", "b12@x.io", "b14@x.io"]]}
    output: [["Club", "b9@x.io"], ["Club", "b5@x.io", "b6@x.io"], ["Club", "b31@x.io"], ["Club", "b28@x.io", "b7@x.io"], ["Club", "b19@x.io", "b3@x.io"], ["Club", "b17@x.io", "b18@x.io", "b35@x.io", "b8@x.io"], ["Club", "b13@x.io"], ["Club", "b12@x.io", "b14@x.io"], ["Shop", "a14@x.io", "a20@x.io", "a22@x.io"], ["Shop", "a0@x.io", "a21@x.io"]]
  - name: "generate-12-10"
    input: {accounts: [["Shop", "a5@x.io"], ["Club", "b7@x.io", "b2@x.io", "b2@x.io"], ["Club", "b9@x.io"], ["Club", "b5@x.io", "b3@x.io", "b6@x.io"], ["Shop", "a7@x.io", "a5@x.io"], ["Club", "b0@x.io", "b6@x.io"], ["Shop", "a9@x.io", "a7@x.io", "a10@x.io"], ["Shop", "a8@x.io", "a0@x.io"], ["Club", "b0@x.io", "b0@x.io"], ["Club", "b7@x.io", "b0@x.io"]]}
    output: [["Club", "b9@x.io"], ["Club", "b0@x.io", "b2@x.io", "b3@x.io", "b5@x.io", "b6@x.io", "b7@x.io"], ["Shop", "a10@x.io", "a5@x.io", "a7@x.io", "a9@x.io"], ["Shop", "a0@x.io", "a8@x.io"]]
  - name: "generate-12-11"
    input: {accounts: [["Shop", "a7@x.io"], ["Club", "b8@x.io", "b3@x.io", "b1@x.io"], ["Shop", "a9@x.io", "a9@x.io", "a7@x.io"], ["Shop", "a6@x.io"], ["Shop", "a3@x.io", "a8@x.io"], ["Club", "b7@x.io", "b4@x.io", "b1@x.io"], ["Shop", "a3@x.io", "a6@x.io"]]}
    output: [["Club", "b1@x.io", "b3@x.io", "b4@x.io", "b7@x.io", "b8@x.io"], ["Shop", "a7@x.io", "a9@x.io"], ["Shop", "a3@x.io", "a6@x.io", "a8@x.io"]]
  - name: "generate-12-12"
    input: {accounts: [["Shop", "a2@x.io", "a7@x.io", "a7@x.io"], ["Shop", "a5@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io"], ["Shop", "a7@x.io", "a0@x.io", "a0@x.io"], ["Shop", "a0@x.io", "a7@x.io", "a6@x.io"], ["Shop", "a4@x.io", "a1@x.io"]]}
    output: [["Shop", "a5@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a4@x.io"], ["Shop", "a0@x.io", "a2@x.io", "a6@x.io", "a7@x.io"]]
  - name: "generate-12-13"
    input: {accounts: [["Shop", "a10@x.io", "a9@x.io"], ["Shop", "a0@x.io"], ["Shop", "a4@x.io"], ["Shop", "a3@x.io"], ["Shop", "a8@x.io"], ["Shop", "a10@x.io", "a10@x.io"], ["Shop", "a5@x.io"], ["Shop", "a6@x.io", "a4@x.io"], ["Shop", "a1@x.io", "a5@x.io"], ["Shop", "a3@x.io", "a7@x.io"]]}
    output: [["Shop", "a8@x.io"], ["Shop", "a4@x.io", "a6@x.io"], ["Shop", "a3@x.io", "a7@x.io"], ["Shop", "a1@x.io", "a5@x.io"], ["Shop", "a10@x.io", "a9@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-12-14"
    input: {accounts: [["Shop", "a7@x.io"], ["Club", "b1@x.io"], ["Shop", "a5@x.io", "a7@x.io"], ["Shop", "a1@x.io"], ["Club", "b8@x.io", "b5@x.io"], ["Club", "b1@x.io", "b7@x.io", "b5@x.io"], ["Shop", "a8@x.io", "a0@x.io"], ["Shop", "a7@x.io"]]}
    output: [["Club", "b1@x.io", "b5@x.io", "b7@x.io", "b8@x.io"], ["Shop", "a5@x.io", "a7@x.io"], ["Shop", "a1@x.io"], ["Shop", "a0@x.io", "a8@x.io"]]
  - name: "generate-12-15"
    input: {accounts: [["Shop", "a1@x.io"], ["Shop", "a13@x.io", "a12@x.io"], ["Shop", "a7@x.io"], ["Shop", "a5@x.io"], ["Shop", "a6@x.io"], ["Shop", "a13@x.io"], ["Shop", "a11@x.io", "a0@x.io", "a0@x.io"], ["Shop", "a1@x.io", "a12@x.io"], ["Shop", "a6@x.io", "a5@x.io", "a4@x.io"], ["Shop", "a14@x.io"], ["Shop", "a6@x.io", "a6@x.io"], ["Shop", "a0@x.io"]]}
    output: [["Shop", "a7@x.io"], ["Shop", "a4@x.io", "a5@x.io", "a6@x.io"], ["Shop", "a14@x.io"], ["Shop", "a12@x.io", "a13@x.io", "a1@x.io"], ["Shop", "a0@x.io", "a11@x.io"]]
  - name: "generate-12-16"
    input: {accounts: [["Shop", "a14@x.io"], ["Shop", "a10@x.io", "a2@x.io"], ["Shop", "a3@x.io"], ["Shop", "a1@x.io", "a18@x.io"], ["Shop", "a0@x.io"], ["Shop", "a12@x.io", "a10@x.io"]]}
    output: [["Shop", "a3@x.io"], ["Shop", "a18@x.io", "a1@x.io"], ["Shop", "a14@x.io"], ["Shop", "a10@x.io", "a12@x.io", "a2@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-12-17"
    input: {accounts: [["Club", "b6@x.io"], ["Club", "b9@x.io"], ["Club", "b8@x.io"], ["Shop", "a0@x.io", "a8@x.io", "a0@x.io"], ["Shop", "a0@x.io", "a1@x.io"], ["Shop", "a4@x.io"], ["Club", "b7@x.io", "b7@x.io"], ["Club", "b7@x.io", "b8@x.io", "b4@x.io"], ["Club", "b8@x.io", "b0@x.io"], ["Club", "b3@x.io"]]}
    output: [["Club", "b9@x.io"], ["Club", "b6@x.io"], ["Club", "b3@x.io"], ["Club", "b0@x.io", "b4@x.io", "b7@x.io", "b8@x.io"], ["Shop", "a4@x.io"], ["Shop", "a0@x.io", "a1@x.io", "a8@x.io"]]
  - name: "generate-12-18"
    input: {accounts: [["Shop", "a2@x.io", "a3@x.io", "a2@x.io"], ["Shop", "a7@x.io"], ["Shop", "a7@x.io", "a5@x.io", "a4@x.io"], ["Shop", "a0@x.io"], ["Shop", "a7@x.io", "a4@x.io"], ["Shop", "a6@x.io"], ["Shop", "a3@x.io"], ["Shop", "a6@x.io", "a5@x.io"], ["Shop", "a5@x.io"]]}
    output: [["Shop", "a4@x.io", "a5@x.io", "a6@x.io", "a7@x.io"], ["Shop", "a2@x.io", "a3@x.io"], ["Shop", "a0@x.io"]]
  - name: "generate-12-19"
    input: {accounts: [["Shop", "a23@x.io"], ["Shop", "a12@x.io", "a4@x.io"], ["Shop", "a19@x.io", "a23@x.io"], ["Shop", "a13@x.io"], ["Shop", "a2@x.io"], ["Shop", "a2@x.io", "a12@x.io"], ["Shop", "a7@x.io", "a21@x.io", "a11@x.io"], ["Shop", "a8@x.io", "a23@x.io", "a12@x.io"]]}
    output: [["Shop", "a13@x.io"], ["Shop", "a12@x.io", "a19@x.io", "a23@x.io", "a2@x.io", "a4@x.io", "a8@x.io"], ["Shop", "a11@x.io", "a21@x.io", "a7@x.io"]]
  - name: "generate-12-20"
    input: {accounts: [["Shop", "a8@x.io", "a4@x.io"], ["Shop", "a0@x.io", "a1@x.io"], ["Shop", "a1@x.io", "a1@x.io", "a7@x.io"], ["Shop", "a7@x.io"], ["Shop", "a1@x.io", "a6@x.io"], ["Shop", "a7@x.io", "a4@x.io"]]}
    output: [["Shop", "a0@x.io", "a1@x.io", "a4@x.io", "a6@x.io", "a7@x.io", "a8@x.io"]]
  - name: "generate-1000-1"
    generate: {with: generate, size: 1000, seed: 1000001, digest: 1d6f38736f7aa18695a9a526a8b83ba6}
    output_digest: "5533a1cf8eecf776d6e74b8a5056182f"
  - name: "generate-1000-2"
    generate: {with: generate, size: 1000, seed: 1000002, digest: ad13a9d4ebd4c0a6acdbaec75972afb0}
    output_digest: "e9fdeeccae5156d8ca36b0f7e7f6ee63"
  - name: "worst-1000-1"
    generate: {with: worst, size: 1000, seed: 1000001, digest: 36188bbadb61b350f55110295128a12b}
    output_digest: "239b81567c807855a124f6252e5b7d00"
  - name: "worst-1000-2"
    generate: {with: worst, size: 1000, seed: 1000002, digest: 7e3b19870b75212c13882f3f4998267f}
    output_digest: "239b81567c807855a124f6252e5b7d00"
