# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-2-1"
    input: {board: [["A"]], word: "A"}
    output: true
  - name: "every-2-2"
    input: {board: [["A"]], word: "B"}
    output: false
  - name: "every-2-3"
    input: {board: [["B"]], word: "A"}
    output: false
  - name: "every-2-4"
    input: {board: [["B"]], word: "B"}
    output: true
  - name: "every-2-5"
    input: {board: [["A"]], word: "C"}
    output: false
  - name: "every-2-6"
    input: {board: [["B"]], word: "C"}
    output: false
  - name: "every-2-7"
    input: {board: [["C"]], word: "A"}
    output: false
  - name: "every-2-8"
    input: {board: [["C"]], word: "B"}
    output: false
  - name: "every-2-9"
    input: {board: [["C"]], word: "C"}
    output: true
  - name: "every-2-10"
    input: {board: [["A"]], word: "AA"}
    output: false
  - name: "every-2-11"
    input: {board: [["A"]], word: "AB"}
    output: false
  - name: "every-2-12"
    input: {board: [["A"]], word: "AC"}
    output: false
  - name: "every-2-13"
    input: {board: [["A"]], word: "BA"}
    output: false
  - name: "every-2-14"
    input: {board: [["A"]], word: "BB"}
    output: false
  - name: "every-2-15"
    input: {board: [["A"]], word: "BC"}
    output: false
  - name: "every-2-16"
    input: {board: [["A"]], word: "CA"}
    output: false
  - name: "every-2-17"
    input: {board: [["A"]], word: "CB"}
    output: false
  - name: "every-2-18"
    input: {board: [["A"]], word: "CC"}
    output: false
  - name: "every-2-19"
    input: {board: [["B"]], word: "AA"}
    output: false
  - name: "every-2-20"
    input: {board: [["B"]], word: "AB"}
    output: false
  - name: "every-2-21"
    input: {board: [["B"]], word: "AC"}
    output: false
  - name: "every-2-22"
    input: {board: [["B"]], word: "BA"}
    output: false
  - name: "every-2-23"
    input: {board: [["B"]], word: "BB"}
    output: false
  - name: "every-2-24"
    input: {board: [["B"]], word: "BC"}
    output: false
  - name: "every-2-25"
    input: {board: [["B"]], word: "CA"}
    output: false
  - name: "every-2-26"
    input: {board: [["B"]], word: "CB"}
    output: false
  - name: "every-2-27"
    input: {board: [["B"]], word: "CC"}
    output: false
  - name: "every-2-28"
    input: {board: [["C"]], word: "AA"}
    output: false
  - name: "every-2-29"
    input: {board: [["C"]], word: "AB"}
    output: false
  - name: "every-2-30"
    input: {board: [["C"]], word: "AC"}
    output: false
  - name: "every-2-31"
    input: {board: [["C"]], word: "BA"}
    output: false
  - name: "every-2-32"
    input: {board: [["C"]], word: "BB"}
    output: false
  - name: "every-2-33"
    input: {board: [["C"]], word: "BC"}
    output: false
  - name: "every-2-34"
    input: {board: [["C"]], word: "CA"}
    output: false
  - name: "every-2-35"
    input: {board: [["C"]], word: "CB"}
    output: false
  - name: "every-2-36"
    input: {board: [["C"]], word: "CC"}
    output: false
  - name: "every-2-37"
    input: {board: [["A", "A"]], word: "A"}
    output: true
  - name: "every-2-38"
    input: {board: [["A", "A"]], word: "B"}
    output: false
  - name: "every-2-39"
    input: {board: [["A", "A"]], word: "C"}
    output: false
  - name: "every-2-40"
    input: {board: [["A", "B"]], word: "A"}
    output: true
  - name: "generate-3-1"
    input: {board: [["Z", "c", "Z"], ["a", "c", "b"]], word: "cZb"}
    output: true
  - name: "generate-3-2"
    input: {board: [["a", "b"], ["b", "b"], ["b", "b"]], word: "abbbbb"}
    output: true
  - name: "generate-3-3"
    input: {board: [["b"], ["b"], ["b"]], word: "bb"}
    output: true
  - name: "generate-3-4"
    input: {board: [["a"], ["a"]], word: "Aa"}
    output: false
  - name: "generate-3-5"
    input: {board: [["b", "Z"], ["Z", "a"]], word: "Za"}
    output: true
  - name: "generate-3-6"
    input: {board: [["a", "b", "c"], ["Z", "c", "Z"]], word: "a"}
    output: true
  - name: "generate-3-7"
    input: {board: [["a"], ["b"]], word: "b"}
    output: true
  - name: "generate-3-8"
    input: {board: [["A", "A", "a"]], word: "Aba"}
    output: false
  - name: "generate-3-9"
    input: {board: [["c"], ["b"]], word: "bc"}
    output: true
  - name: "generate-3-10"
    input: {board: [["b"], ["a"]], word: "ab"}
    output: true
  - name: "generate-3-11"
    input: {board: [["a"], ["Z"], ["b"]], word: "a"}
    output: true
  - name: "generate-3-12"
    input: {board: [["b", "b", "b"], ["b", "A", "A"], ["b", "a", "A"]], word: "AbAa"}
    output: false
  - name: "generate-3-13"
    input: {board: [["a", "a", "a"]], word: "a"}
    output: true
  - name: "generate-3-14"
    input: {board: [["b", "Z", "b"], ["a", "c", "b"]], word: "ZcbbZb"}
    output: false
  - name: "generate-3-15"
    input: {board: [["b", "a"], ["a", "a"], ["a", "a"]], word: "a"}
    output: true
  - name: "generate-3-16"
    input: {board: [["a", "a"], ["b", "a"], ["a", "b"]], word: "ab"}
    output: true
  - name: "generate-3-17"
    input: {board: [["a", "a", "a"], ["b", "b", "a"]], word: "aabb"}
    output: true
  - name: "generate-3-18"
    input: {board: [["A", "A", "A"]], word: "a"}
    output: false
  - name: "generate-3-19"
    input: {board: [["A", "b", "b"]], word: "b"}
    output: true
  - name: "generate-3-20"
    input: {board: [["c", "b", "a"], ["c", "c", "c"], ["Z", "a", "b"]], word: "b"}
    output: true
  - name: "generate-3-21"
    input: {board: [["a", "A"], ["a", "A"], ["A", "a"]], word: "aaAaA"}
    output: true
  - name: "generate-3-22"
    input: {board: [["a", "b"]], word: "ba"}
    output: true
  - name: "generate-3-23"
    input: {board: [["a", "b", "a"], ["b", "c", "b"]], word: "Zcba"}
    output: false
  - name: "generate-3-24"
    input: {board: [["a", "c", "c"], ["c", "a", "c"], ["c", "a", "c"]], word: "ac"}
    output: true
  - name: "generate-3-25"
    input: {board: [["A"], ["A"], ["b"]], word: "b"}
    output: true
  - name: "generate-3-26"
    input: {board: [["a"], ["b"], ["a"]], word: "ba"}
    output: true
  - name: "generate-3-27"
    input: {board: [["a", "b", "c"]], word: "cba"}
    output: true
  - name: "generate-3-28"
    input: {board: [["c", "a", "a"], ["a", "a", "a"], ["b", "Z", "b"]], word: "bZaZaZaaba"}
    output: false
  - name: "generate-3-29"
    input: {board: [["b", "b"], ["Z", "c"]], word: "cbbZ"}
    output: true
  - name: "generate-3-30"
    input: {board: [["a", "a", "A"]], word: "Aab"}
    output: false
  - name: "generate-3-31"
    input: {board: [["b"], ["a"], ["a"]], word: "ba"}
    output: true
  - name: "generate-3-32"
    input: {board: [["A"], ["b"]], word: "Ab"}
    output: true
  - name: "generate-3-33"
    input: {board: [["a"], ["b"], ["a"]], word: "aba"}
    output: true
  - name: "generate-3-34"
    input: {board: [["b", "a", "Z"], ["a", "c", "b"]], word: "Zaba"}
    output: true
  - name: "generate-3-35"
    input: {board: [["c", "b"], ["c", "c"]], word: "ccbc"}
    output: true
  - name: "generate-3-36"
    input: {board: [["b", "a", "b"], ["b", "a", "a"]], word: "a"}
    output: true
  - name: "generate-3-37"
    input: {board: [["c", "Z"]], word: "Z"}
    output: true
  - name: "generate-3-38"
    input: {board: [["a", "a"]], word: "aa"}
    output: true
  - name: "generate-3-39"
    input: {board: [["c"], ["b"], ["Z"]], word: "b"}
    output: true
  - name: "generate-3-40"
    input: {board: [["b", "Z"]], word: "ZZ"}
    output: false
  - name: "generate-3-41"
    input: {board: [["Z", "c", "Z"]], word: "Zc"}
    output: true
  - name: "generate-3-42"
    input: {board: [["b", "a"], ["b", "A"]], word: "bb"}
    output: true
  - name: "generate-3-43"
    input: {board: [["a"], ["a"], ["a"]], word: "aaa"}
    output: true
  - name: "generate-3-44"
    input: {board: [["Z"], ["b"]], word: "Z"}
    output: true
  - name: "generate-3-45"
    input: {board: [["b", "A", "a"], ["b", "b", "b"], ["a", "a", "a"]], word: "AbAbabaa"}
    output: false
  - name: "generate-3-46"
    input: {board: [["b", "a"]], word: "b"}
    output: true
  - name: "generate-3-47"
    input: {board: [["a"], ["a"], ["a"]], word: "ab"}
    output: false
  - name: "generate-3-48"
    input: {board: [["a", "b", "A"], ["a", "b", "b"]], word: "a"}
    output: true
  - name: "generate-3-49"
    input: {board: [["Z"], ["Z"], ["Z"]], word: "ZZZ"}
    output: true
  - name: "generate-3-50"
    input: {board: [["A", "A"], ["b", "a"]], word: "baAA"}
    output: true
  - name: "generate-3-51"
    input: {board: [["a", "A", "b"]], word: "Aa"}
    output: true
  - name: "generate-3-52"
    input: {board: [["b", "a", "a"]], word: "ab"}
    output: true
  - name: "generate-3-53"
    input: {board: [["c", "c"], ["c", "c"]], word: "cccc"}
    output: true
  - name: "generate-3-54"
    input: {board: [["a", "b", "b"], ["a", "b", "a"]], word: "baba"}
    output: true
  - name: "generate-3-55"
    input: {board: [["b", "a", "b"], ["b", "b", "a"], ["a", "b", "b"]], word: "b"}
    output: true
  - name: "generate-3-56"
    input: {board: [["c", "Z"], ["a", "b"]], word: "aZb"}
    output: false
  - name: "generate-3-57"
    input: {board: [["Z", "a", "b"], ["c", "c", "b"], ["b", "Z", "Z"]], word: "cZaZcbc"}
    output: false
  - name: "generate-3-58"
    input: {board: [["b", "Z", "Z"]], word: "Z"}
    output: true
  - name: "generate-3-59"
    input: {board: [["b"]], word: "Z"}
    output: false
  - name: "generate-3-60"
    input: {board: [["a", "b"]], word: "bb"}
    output: false
  - name: "generate-3-61"
    input: {board: [["A", "b", "A"]], word: "bAbA"}
    output: false
  - name: "generate-3-62"
    input: {board: [["a"], ["a"]], word: "a"}
    output: true
  - name: "generate-3-63"
    input: {board: [["b", "A", "a"]], word: "b"}
    output: true
  - name: "generate-3-64"
    input: {board: [["a", "Z", "c"], ["Z", "a", "b"], ["c", "Z", "b"]], word: "bZaZaZ"}
    output: true
  - name: "generate-3-65"
    input: {board: [["a", "a", "a"]], word: "aaa"}
    output: true
  - name: "generate-3-66"
    input: {board: [["b", "b", "a"]], word: "babb"}
    output: false
  - name: "generate-3-67"
    input: {board: [["a"], ["a"], ["a"]], word: "aa"}
    output: true
  - name: "generate-3-68"
    input: {board: [["b", "Z", "a"]], word: "bZ"}
    output: true
  - name: "generate-3-69"
    input: {board: [["a", "a"], ["A", "A"]], word: "aAaA"}
    output: false
  - name: "generate-3-70"
    input: {board: [["a", "b"]], word: "aba"}
    output: false
  - name: "generate-3-71"
    input: {board: [["b"], ["b"]], word: "bb"}
    output: true
  - name: "generate-3-72"
    input: {board: [["a", "a", "b"]], word: "aaba"}
    output: false
  - name: "generate-3-73"
    input: {board: [["a", "b", "b"]], word: "bb"}
    output: true
  - name: "generate-3-74"
    input: {board: [["a", "a", "A"], ["A", "A", "a"], ["b", "b", "b"]], word: "Aa"}
    output: true
  - name: "generate-3-75"
    input: {board: [["a"], ["a"]], word: "b"}
    output: false
  - name: "generate-3-76"
    input: {board: [["b"], ["a"], ["b"]], word: "ab"}
    output: true
  - name: "generate-3-77"
    input: {board: [["b", "b", "b"], ["b", "a", "a"]], word: "abab"}
    output: false
  - name: "generate-3-78"
    input: {board: [["b", "a", "a"]], word: "a"}
    output: true
  - name: "generate-3-79"
    input: {board: [["c", "Z", "c"], ["c", "c", "Z"]], word: "Z"}
    output: true
  - name: "generate-3-80"
    input: {board: [["Z"]], word: "Z"}
    output: true
  - name: "generate-3-81"
    input: {board: [["a", "a"], ["b", "b"], ["b", "A"]], word: "aabbA"}
    output: true
  - name: "generate-3-82"
    input: {board: [["b"], ["a"], ["b"]], word: "Z"}
    output: false
  - name: "generate-3-83"
    input: {board: [["b", "b", "b"], ["b", "a", "b"]], word: "bbbab"}
    output: true
  - name: "generate-3-84"
    input: {board: [["a", "A", "b"], ["A", "b", "b"], ["b", "a", "a"]], word: "bAa"}
    output: true
  - name: "generate-3-85"
    input: {board: [["b"]], word: "b"}
    output: true
  - name: "generate-3-86"
    input: {board: [["a", "a"], ["b", "A"], ["b", "b"]], word: "bb"}
    output: true
  - name: "generate-3-87"
    input: {board: [["A", "a"], ["A", "A"], ["A", "a"]], word: "AaAA"}
    output: true
  - name: "generate-3-88"
    input: {board: [["b", "c", "b"], ["c", "b", "c"], ["a", "Z", "c"]], word: "b"}
    output: true
  - name: "generate-3-89"
    input: {board: [["a", "b", "a"], ["c", "b", "c"], ["b", "a", "c"]], word: "b"}
    output: true
  - name: "generate-3-90"
    input: {board: [["b", "b"], ["b", "A"], ["a", "a"]], word: "Abbb"}
    output: true
  - name: "generate-3-91"
    input: {board: [["c"], ["a"]], word: "aca"}
    output: false
  - name: "generate-3-92"
    input: {board: [["Z", "c", "a"]], word: "c"}
    output: true
  - name: "generate-3-93"
    input: {board: [["a"]], word: "Z"}
    output: false
  - name: "generate-3-94"
    input: {board: [["Z", "Z"]], word: "ZZ"}
    output: true
  - name: "generate-3-95"
    input: {board: [["a", "a"]], word: "a"}
    output: true
  - name: "generate-3-96"
    input: {board: [["a", "b", "a"]], word: "aba"}
    output: true
  - name: "generate-3-97"
    input: {board: [["c", "Z"], ["Z", "a"]], word: "aZcb"}
    output: false
  - name: "generate-3-98"
    input: {board: [["A", "b"]], word: "A"}
    output: true
  - name: "generate-3-99"
    input: {board: [["c"], ["Z"], ["b"]], word: "bZc"}
    output: true
  - name: "generate-3-100"
    input: {board: [["a", "a", "b"]], word: "aa"}
    output: true
  - name: "generate-3-101"
    input: {board: [["b", "a"], ["b", "a"]], word: "abb"}
    output: true
  - name: "generate-3-102"
    input: {board: [["a", "a"], ["a", "a"]], word: "aaaa"}
    output: true
  - name: "generate-3-103"
    input: {board: [["a", "Z", "Z"], ["b", "Z", "Z"]], word: "abZZZ"}
    output: true
  - name: "generate-3-104"
    input: {board: [["b", "a"], ["Z", "b"]], word: "bZba"}
    output: true
  - name: "generate-3-105"
    input: {board: [["b", "A", "A"], ["A", "A", "a"], ["A", "b", "a"]], word: "AA"}
    output: true
  - name: "generate-3-106"
    input: {board: [["a", "b", "c"], ["a", "c", "a"], ["b", "c", "b"]], word: "cbab"}
    output: false
  - name: "generate-3-107"
    input: {board: [["a", "b"]], word: "ab"}
    output: true
  - name: "generate-3-108"
    input: {board: [["a"], ["c"], ["a"]], word: "cZ"}
    output: false
  - name: "generate-3-109"
    input: {board: [["A", "a"], ["A", "a"]], word: "A"}
    output: true
  - name: "generate-3-110"
    input: {board: [["c"], ["Z"]], word: "cZc"}
    output: false
  - name: "generate-3-111"
    input: {board: [["b", "a", "b"], ["b", "b", "b"]], word: "bbb"}
    output: true
  - name: "generate-3-112"
    input: {board: [["Z", "Z"]], word: "c"}
    output: false
  - name: "generate-3-113"
    input: {board: [["Z"], ["Z"]], word: "ZZZ"}
    output: false
  - name: "generate-3-114"
    input: {board: [["b", "A", "A"]], word: "AAA"}
    output: false
  - name: "generate-3-115"
    input: {board: [["Z"], ["c"]], word: "Z"}
    output: true
  - name: "generate-3-116"
    input: {board: [["c", "c"]], word: "b"}
    output: false
  - name: "generate-3-117"
    input: {board: [["b", "A", "b"]], word: "abA"}
    output: false
  - name: "generate-3-118"
    input: {board: [["a"], ["a"]], word: "aa"}
    output: true
  - name: "generate-3-119"
    input: {board: [["a", "a", "A"], ["A", "A", "a"], ["A", "b", "b"]], word: "baAbb"}
    output: false
  - name: "generate-3-120"
    input: {board: [["b", "a"], ["b", "a"]], word: "abbb"}
    output: false
  - name: "generate-3-121"
    input: {board: [["a"]], word: "c"}
    output: false
  - name: "generate-3-122"
    input: {board: [["b"], ["b"]], word: "ba"}
    output: false
  - name: "generate-3-123"
    input: {board: [["a", "a"], ["b", "c"], ["b", "c"]], word: "ab"}
    output: true
  - name: "generate-3-124"
    input: {board: [["a", "b"], ["b", "a"]], word: "ababb"}
    output: false
  - name: "generate-3-125"
    input: {board: [["A", "b", "a"], ["b", "A", "a"]], word: "bAaaa"}
    output: false
  - name: "generate-3-126"
    input: {board: [["b"], ["Z"]], word: "b"}
    output: true
  - name: "generate-3-127"
    input: {board: [["A"], ["b"], ["b"]], word: "Ab"}
    output: true
  - name: "generate-3-128"
    input: {board: [["A"], ["A"], ["a"]], word: "bA"}
    output: false
  - name: "generate-3-129"
    input: {board: [["b", "b"], ["b", "b"]], word: "b"}
    output: true
  - name: "generate-3-130"
    input: {board: [["a"], ["a"], ["a"]], word: "aaaa"}
    output: false
  - name: "generate-4-1"
    input: {board: [["c", "b", "c", "a"], ["b", "c", "c", "Z"], ["Z", "c", "Z", "c"], ["Z", "b", "b", "b"]], word: "cZcZcZZbbb"}
    output: true
  - name: "generate-4-2"
    input: {board: [["b", "a"], ["a", "a"]], word: "a"}
    output: true
  - name: "generate-4-3"
    input: {board: [["A", "a", "b", "a"], ["A", "b", "b", "b"], ["A", "b", "a", "A"]], word: "abbbaAA"}
    output: true
  - name: "generate-4-4"
    input: {board: [["a", "b", "a"], ["a", "b", "a"], ["a", "a", "a"]], word: "aabbaaaa"}
    output: true
  - name: "generate-4-5"
    input: {board: [["a", "a", "b"], ["A", "A", "b"], ["A", "b", "A"], ["b", "b", "b"]], word: "bAbAbAabbAab"}
    output: false
  - name: "generate-4-6"
    input: {board: [["b", "a", "b", "b"], ["A", "a", "a", "b"], ["a", "a", "a", "b"], ["a", "A", "a", "b"]], word: "aa"}
    output: true
  - name: "generate-4-7"
    input: {board: [["a", "a"], ["A", "a"]], word: "a"}
    output: true
  - name: "generate-4-8"
    input: {board: [["a", "a"], ["b", "b"], ["b", "a"], ["a", "b"]], word: "ab"}
    output: true
  - name: "generate-4-9"
    input: {board: [["a", "b", "b"], ["b", "A", "a"], ["a", "a", "A"], ["b", "b", "b"]], word: "AbabaabaAbba"}
    output: false
  - name: "generate-4-10"
    input: {board: [["b", "a"], ["a", "a"]], word: "b"}
    output: true
  - name: "generate-4-11"
    input: {board: [["A", "A"], ["a", "b"]], word: "ba"}
    output: true
  - name: "generate-4-12"
    input: {board: [["A", "a", "a", "A"], ["a", "a", "a", "b"]], word: "a"}
    output: true
  - name: "generate-4-13"
    input: {board: [["A", "a", "b"], ["A", "a", "A"], ["a", "b", "A"], ["A", "A", "A"]], word: "AbAA"}
    output: true
  - name: "generate-4-14"
    input: {board: [["a", "a"], ["b", "a"], ["a", "b"], ["a", "a"]], word: "babaaab"}
    output: false
  - name: "generate-4-15"
    input: {board: [["a", "b"], ["a", "a"]], word: "b"}
    output: true
  - name: "generate-4-16"
    input: {board: [["b", "b"], ["A", "b"], ["A", "b"]], word: "bbAA"}
    output: true
  - name: "generate-4-17"
    input: {board: [["a", "a", "a"], ["b", "b", "b"]], word: "aabb"}
    output: true
  - name: "generate-4-18"
    input: {board: [["A", "b"], ["a", "A"], ["A", "b"], ["b", "A"]], word: "AA"}
    output: false
  - name: "generate-4-19"
    input: {board: [["A", "A", "A", "a"], ["a", "a", "A", "b"], ["a", "A", "a", "b"], ["A", "A", "A", "a"]], word: "aAA"}
    output: true
  - name: "generate-4-20"
    input: {board: [["a", "b"], ["a", "b"]], word: "ba"}
    output: true
  - name: "generate-4-21"
    input: {board: [["a", "Z", "c"], ["b", "a", "a"], ["Z", "c", "a"], ["c", "Z", "a"]], word: "cZcZcZc"}
    output: false
  - name: "generate-4-22"
    input: {board: [["a", "b", "b"], ["b", "a", "a"], ["a", "b", "a"], ["a", "a", "b"]], word: "baaab"}
    output: true
  - name: "generate-4-23"
    input: {board: [["b", "c", "a"], ["b", "c", "b"], ["c", "b", "c"], ["Z", "Z", "Z"]], word: "bcbbcbcbcZc"}
    output: false
  - name: "generate-4-24"
    input: {board: [["b", "a", "a"], ["a", "b", "b"], ["a", "a", "a"]], word: "aabbaa"}
    output: true
  - name: "generate-4-25"
    input: {board: [["b", "b", "a", "b"], ["a", "b", "b", "a"], ["a", "b", "a", "a"]], word: "aabbb"}
    output: true
  - name: "generate-4-26"
    input: {board: [["A", "A", "a"], ["b", "a", "A"]], word: "AbA"}
    output: false
  - name: "generate-4-27"
    input: {board: [["b", "b", "a"], ["a", "a", "b"], ["a", "a", "a"], ["b", "a", "b"]], word: "aaaaababbbab"}
    output: false
  - name: "generate-4-28"
    input: {board: [["a", "a"], ["a", "c"]], word: "aaa"}
    output: true
  - name: "generate-4-29"
    input: {board: [["a", "c"], ["Z", "b"], ["a", "b"]], word: "b"}
    output: true
  - name: "generate-4-30"
    input: {board: [["A", "A", "a"], ["b", "b", "a"], ["b", "b", "a"]], word: "bbbbbbb"}
    output: false
  - name: "generate-4-31"
    input: {board: [["b", "b", "a"], ["b", "a", "a"]], word: "a"}
    output: true
  - name: "generate-4-32"
    input: {board: [["b", "a", "b"], ["b", "A", "a"], ["A", "A", "A"], ["a", "a", "A"]], word: "AAbbab"}
    output: true
  - name: "generate-4-33"
    input: {board: [["a", "a"], ["b", "b"], ["a", "a"]], word: "baa"}
    output: true
  - name: "generate-4-34"
    input: {board: [["b", "a", "A", "b"], ["b", "b", "b", "a"], ["a", "b", "a", "b"]], word: "baba"}
    output: true
  - name: "generate-4-35"
    input: {board: [["b", "a", "a"], ["b", "b", "b"], ["b", "b", "a"], ["a", "b", "a"]], word: "bbbbba"}
    output: true
  - name: "generate-4-36"
    input: {board: [["b", "a"], ["a", "a"]], word: "aaab"}
    output: true
  - name: "generate-4-37"
    input: {board: [["c", "b", "c"], ["c", "c", "b"]], word: "bcbcbcc"}
    output: false
  - name: "generate-4-38"
    input: {board: [["a", "a", "A"], ["b", "b", "A"]], word: "baabAA"}
    output: true
  - name: "generate-4-39"
    input: {board: [["a", "Z", "b"], ["a", "b", "Z"], ["Z", "b", "a"]], word: "aZaZbZbbab"}
    output: false
  - name: "generate-4-40"
    input: {board: [["b", "b", "a", "a"], ["a", "b", "a", "a"], ["b", "a", "b", "a"], ["a", "a", "b", "a"]], word: "babaaa"}
    output: true
  - name: "generate-4-41"
    input: {board: [["a", "A", "A", "A"], ["A", "b", "A", "b"], ["a", "b", "b", "a"]], word: "AbAAAbAabb"}
    output: true
  - name: "generate-4-42"
    input: {board: [["A", "A", "a"], ["A", "a", "b"]], word: "AAaA"}
    output: true
  - name: "generate-4-43"
    input: {board: [["b", "a"], ["b", "A"], ["A", "A"]], word: "AbA"}
    output: true
  - name: "generate-4-44"
    input: {board: [["a", "b", "a"], ["a", "b", "a"]], word: "bbaba"}
    output: false
  - name: "generate-4-45"
    input: {board: [["b", "a", "b", "a"], ["b", "b", "b", "a"]], word: "bbba"}
    output: true
  - name: "generate-4-46"
    input: {board: [["b", "a", "b"], ["a", "a", "b"], ["a", "b", "a"], ["a", "b", "b"]], word: "aaaab"}
    output: true
  - name: "generate-4-47"
    input: {board: [["a", "b"], ["b", "a"], ["a", "a"], ["a", "b"]], word: "a"}
    output: true
  - name: "generate-4-48"
    input: {board: [["b", "a"], ["a", "b"]], word: "ab"}
    output: true
  - name: "generate-4-49"
    input: {board: [["b", "a", "a"], ["a", "a", "a"], ["b", "b", "a"]], word: "baaaaa"}
    output: true
  - name: "generate-4-50"
    input: {board: [["c", "Z"], ["a", "Z"]], word: "ZZZ"}
    output: false
  - name: "generate-4-51"
    input: {board: [["b", "a", "a", "a"], ["b", "Z", "c", "a"], ["a", "c", "Z", "Z"]], word: "abaa"}
    output: false
  - name: "generate-4-52"
    input: {board: [["a", "b", "a"], ["A", "b", "A"], ["b", "b", "A"], ["a", "b", "A"]], word: "ab"}
    output: true
  - name: "generate-4-53"
    input: {board: [["a", "a", "a", "a"], ["a", "b", "b", "b"]], word: "abaa"}
    output: true
  - name: "generate-4-54"
    input: {board: [["c", "c"], ["Z", "a"], ["Z", "a"], ["a", "c"]], word: "Zacacaca"}
    output: false
  - name: "generate-4-55"
    input: {board: [["b", "A"], ["A", "a"], ["a", "b"]], word: "AbAb"}
    output: false
  - name: "generate-4-56"
    input: {board: [["Z", "Z", "c"], ["a", "c", "Z"], ["a", "Z", "b"], ["a", "Z", "c"]], word: "aZc"}
    output: true
  - name: "generate-4-57"
    input: {board: [["a", "A", "A", "a"], ["a", "b", "A", "a"], ["b", "b", "a", "b"], ["A", "b", "a", "a"]], word: "baaAbbbaaAAaab"}
    output: true
  - name: "generate-4-58"
    input: {board: [["b", "b"], ["a", "b"]], word: "abbb"}
    output: true
  - name: "generate-4-59"
    input: {board: [["b", "a"], ["a", "b"], ["a", "b"]], word: "baaab"}
    output: false
  - name: "generate-4-60"
    input: {board: [["b", "a", "b"], ["b", "a", "b"], ["b", "a", "a"]], word: "aabaaaa"}
    output: false
  - name: "generate-4-61"
    input: {board: [["a", "b", "b"], ["a", "a", "a"], ["b", "b", "a"]], word: "aab"}
    output: true
  - name: "generate-4-62"
    input: {board: [["a", "Z", "b"], ["c", "Z", "Z"], ["c", "b", "c"]], word: "ccc"}
    output: false
  - name: "generate-4-63"
    input: {board: [["a", "a", "b"], ["b", "b", "a"], ["b", "b", "a"]], word: "ab"}
    output: true
  - name: "generate-4-64"
    input: {board: [["Z", "c"], ["b", "c"], ["c", "Z"], ["a", "a"]], word: "bcZcbZcc"}
    output: false
  - name: "generate-4-65"
    input: {board: [["a", "c", "c"], ["Z", "c", "a"], ["b", "c", "c"], ["Z", "Z", "c"]], word: "aZbcZZ"}
    output: true
  - name: "generate-4-66"
    input: {board: [["b", "b", "b"], ["b", "b", "a"], ["b", "a", "b"], ["b", "a", "b"]], word: "bbbbababbab"}
    output: true
  - name: "generate-4-67"
    input: {board: [["c", "b"], ["Z", "Z"], ["c", "Z"], ["b", "b"]], word: "cZcZZb"}
    output: true
  - name: "generate-4-68"
    input: {board: [["b", "a"], ["a", "a"], ["a", "a"], ["a", "b"]], word: "aaabab"}
    output: false
  - name: "generate-4-69"
    input: {board: [["a", "b"], ["a", "a"]], word: "ba"}
    output: true
  - name: "generate-4-70"
    input: {board: [["A", "a"], ["A", "b"], ["b", "a"]], word: "bAAaAA"}
    output: false
  - name: "generate-4-71"
    input: {board: [["c", "b", "c"], ["b", "Z", "a"]], word: "ZaZbZb"}
    output: false
  - name: "generate-4-72"
    input: {board: [["a", "b", "A", "a"], ["A", "a", "a", "b"], ["A", "A", "A", "b"]], word: "bbab"}
    output: false
  - name: "generate-4-73"
    input: {board: [["A", "a", "b", "b"], ["a", "a", "b", "b"], ["b", "a", "b", "a"]], word: "babbba"}
    output: true
  - name: "generate-4-74"
    input: {board: [["Z", "Z", "c"], ["b", "b", "a"]], word: "ZbbbZZZ"}
    output: false
  - name: "generate-4-75"
    input: {board: [["a", "Z"], ["c", "Z"]], word: "acZca"}
    output: false
  - name: "generate-4-76"
    input: {board: [["b", "a"], ["a", "b"], ["b", "b"]], word: "bbaba"}
    output: true
  - name: "generate-4-77"
    input: {board: [["b", "a", "b", "a"], ["A", "A", "A", "a"]], word: "bA"}
    output: true
  - name: "generate-4-78"
    input: {board: [["a", "A", "a"], ["a", "A", "A"]], word: "a"}
    output: true
  - name: "generate-4-79"
    input: {board: [["A", "a", "b"], ["a", "A", "b"]], word: "bbbbbbA"}
    output: false
  - name: "generate-4-80"
    input: {board: [["a", "b", "c"], ["a", "c", "b"], ["c", "a", "a"]], word: "bcbca"}
    output: true
  - name: "generate-4-81"
    input: {board: [["b", "c", "b"], ["c", "b", "Z"]], word: "cb"}
    output: true
  - name: "generate-4-82"
    input: {board: [["c", "a"], ["c", "c"], ["Z", "a"]], word: "caZ"}
    output: true
  - name: "generate-4-83"
    input: {board: [["a", "b", "Z", "a"], ["Z", "b", "b", "c"]], word: "ab"}
    output: true
  - name: "generate-4-84"
    input: {board: [["b", "b"], ["b", "a"], ["a", "b"]], word: "ab"}
    output: true
  - name: "generate-4-85"
    input: {board: [["a", "a"], ["b", "b"], ["b", "a"], ["a", "b"]], word: "babb"}
    output: true
  - name: "generate-4-86"
    input: {board: [["a", "b", "a"], ["b", "b", "b"]], word: "a"}
    output: true
  - name: "generate-4-87"
    input: {board: [["a", "a"], ["c", "a"]], word: "aaaca"}
    output: false
  - name: "generate-4-88"
    input: {board: [["b", "A", "a"], ["a", "A", "a"], ["a", "A", "A"]], word: "bAbAaa"}
    output: false
  - name: "generate-4-89"
    input: {board: [["a", "a", "a", "b"], ["a", "b", "b", "b"], ["b", "b", "b", "b"]], word: "aaaaabbbbba"}
    output: false
  - name: "generate-4-90"
    input: {board: [["A", "b"], ["a", "b"], ["b", "a"]], word: "ababbA"}
    output: true
  - name: "generate-4-91"
    input: {board: [["a", "b", "b"], ["A", "a", "b"], ["a", "a", "a"], ["b", "b", "a"]], word: "bbababbAaA"}
    output: false
  - name: "generate-4-92"
    input: {board: [["b", "a"], ["c", "c"], ["a", "a"]], word: "caac"}
    output: true
  - name: "generate-4-93"
    input: {board: [["a", "c"], ["Z", "a"], ["Z", "Z"]], word: "Z"}
    output: true
  - name: "generate-4-94"
    input: {board: [["A", "b"], ["a", "a"], ["a", "a"], ["a", "b"]], word: "abababa"}
    output: false
  - name: "generate-4-95"
    input: {board: [["b", "b"], ["b", "b"], ["b", "a"], ["b", "b"]], word: "bbbbab"}
    output: true
  - name: "generate-4-96"
    input: {board: [["a", "a"], ["b", "b"], ["b", "b"]], word: "b"}
    output: true
  - name: "generate-4-97"
    input: {board: [["b", "b"], ["A", "b"], ["b", "A"]], word: "bbb"}
    output: true
  - name: "generate-4-98"
    input: {board: [["b", "b", "A", "a"], ["b", "A", "A", "a"], ["b", "a", "A", "A"]], word: "AAbbaAAaaA"}
    output: true
  - name: "generate-4-99"
    input: {board: [["b", "A", "b"], ["A", "A", "a"], ["a", "A", "b"], ["A", "b", "A"]], word: "bAbA"}
    output: true
  - name: "generate-4-100"
    input: {board: [["a", "b"], ["b", "a"]], word: "a"}
    output: true
  - name: "generate-6-1"
    input: {board: [["A", "A", "a", "a"], ["a", "b", "b", "b"], ["a", "A", "a", "A"], ["a", "a", "b", "A"], ["a", "b", "a", "a"]], word: "AabAaaba"}
    output: true
  - name: "generate-6-2"
    input: {board: [["a", "A", "a", "a", "b"], ["A", "A", "A", "b", "A"], ["a", "b", "A", "a", "A"], ["b", "A", "b", "a", "a"], ["A", "A", "b", "b", "A"]], word: "abAaA"}
    output: true
  - name: "generate-6-3"
    input: {board: [["b", "b", "b", "a", "b", "a"], ["b", "b", "b", "a", "b", "a"], ["b", "b", "b", "a", "a", "b"], ["a", "b", "a", "b", "b", "a"], ["a", "b", "b", "a", "a", "a"]], word: "bbbbbbb"}
    output: true
  - name: "generate-6-4"
    input: {board: [["b", "b", "b", "a", "b"], ["A", "a", "a", "A", "a"], ["b", "A", "b", "b", "b"], ["a", "A", "A", "b", "A"], ["a", "a", "a", "A", "a"], ["a", "A", "b", "a", "b"]], word: "AbbAbbaaa"}
    output: false
  - name: "generate-6-5"
    input: {board: [["b", "a", "a", "b", "b", "a"], ["b", "a", "b", "b", "b", "a"], ["a", "a", "b", "a", "a", "a"], ["b", "b", "b", "b", "b", "b"]], word: "aabbb"}
    output: true
  - name: "generate-6-6"
    input: {board: [["a", "a", "b", "b"], ["a", "b", "a", "a"], ["b", "b", "b", "b"], ["b", "a", "a", "b"]], word: "b"}
    output: true
  - name: "generate-6-7"
    input: {board: [["A", "a", "b", "A", "A"], ["A", "b", "a", "a", "b"], ["b", "b", "A", "a", "a"], ["b", "a", "b", "a", "a"], ["b", "A", "b", "b", "A"], ["a", "b", "A", "A", "b"]], word: "aAAAabAbab"}
    output: false
  - name: "generate-6-8"
    input: {board: [["b", "A", "a", "b", "b"], ["b", "A", "a", "a", "A"], ["a", "A", "a", "a", "b"], ["a", "a", "A", "A", "A"]], word: "bbAaaaAaAAAb"}
    output: true
  - name: "generate-6-9"
    input: {board: [["a", "b", "b", "b"], ["a", "b", "b", "b"], ["a", "b", "b", "b"], ["b", "a", "a", "a"]], word: "bbbaaabab"}
    output: true
  - name: "generate-6-10"
    input: {board: [["A", "b", "a", "b", "A"], ["A", "b", "b", "a", "a"], ["A", "a", "a", "a", "A"], ["A", "A", "A", "A", "A"], ["A", "b", "a", "a", "A"], ["b", "a", "b", "b", "A"]], word: "AAAa"}
    output: true
  - name: "generate-6-11"
    input: {board: [["Z", "Z", "Z", "b", "c"], ["a", "Z", "Z", "a", "c"], ["b", "Z", "a", "b", "c"], ["b", "b", "Z", "Z", "c"], ["a", "b", "a", "a", "c"]], word: "ZaZaccbZccaaZbb"}
    output: true
  - name: "generate-6-12"
    input: {board: [["a", "A", "a", "a", "b"], ["A", "A", "b", "b", "a"], ["a", "b", "a", "a", "a"], ["b", "a", "a", "a", "a"], ["b", "a", "b", "A", "b"], ["A", "a", "b", "a", "a"]], word: "aAbabAa"}
    output: true
  - name: "generate-6-13"
    input: {board: [["b", "a", "a", "a", "a", "a"], ["a", "a", "b", "a", "b", "b"], ["a", "b", "a", "a", "a", "b"], ["b", "b", "b", "b", "b", "a"], ["a", "b", "b", "b", "b", "a"], ["a", "b", "a", "b", "a", "a"]], word: "abaaa"}
    output: true
  - name: "generate-6-14"
    input: {board: [["a", "A", "a", "b"], ["A", "b", "A", "b"], ["a", "A", "A", "a"], ["A", "A", "A", "b"], ["a", "b", "a", "b"], ["A", "A", "a", "A"]], word: "A"}
    output: true
  - name: "generate-6-15"
    input: {board: [["a", "Z", "Z", "c", "b"], ["b", "a", "b", "c", "b"], ["Z", "Z", "Z", "a", "a"], ["a", "a", "b", "a", "c"]], word: "baZab"}
    output: true
  - name: "generate-6-16"
    input: {board: [["a", "b", "a", "b", "b"], ["a", "a", "b", "a", "b"], ["a", "a", "a", "a", "b"], ["a", "b", "a", "a", "b"], ["b", "b", "a", "b", "b"], ["a", "a", "a", "a", "a"]], word: "baabaaaaaaaaa"}
    output: true
  - name: "generate-6-17"
    input: {board: [["b", "a", "A", "a", "a", "A"], ["b", "b", "A", "b", "A", "A"], ["A", "b", "A", "A", "A", "a"], ["a", "A", "a", "A", "a", "A"], ["A", "a", "b", "a", "b", "a"]], word: "aaA"}
    output: true
  - name: "generate-6-18"
    input: {board: [["A", "b", "b", "b"], ["a", "b", "A", "a"], ["a", "A", "a", "A"], ["A", "a", "A", "A"], ["b", "b", "a", "b"]], word: "aAbbAabaA"}
    output: true
  - name: "generate-6-19"
    input: {board: [["c", "c", "b", "Z"], ["Z", "Z", "Z", "c"], ["c", "a", "b", "c"], ["Z", "c", "c", "a"]], word: "cZZcbZccaccab"}
    output: true
  - name: "generate-6-20"
    input: {board: [["a", "Z", "b", "b", "a"], ["a", "b", "Z", "Z", "Z"], ["b", "Z", "a", "Z", "a"], ["c", "Z", "b", "b", "Z"], ["a", "a", "c", "c", "b"], ["b", "Z", "a", "Z", "b"]], word: "aZaZacbccZc"}
    output: false
  - name: "generate-6-21"
    input: {board: [["b", "a", "b", "a"], ["a", "A", "A", "A"], ["A", "b", "b", "a"], ["a", "a", "b", "a"]], word: "aAAAAbabaAaAabA"}
    output: false
  - name: "generate-6-22"
    input: {board: [["A", "A", "a", "A"], ["a", "A", "b", "A"], ["a", "A", "a", "a"], ["A", "b", "b", "a"], ["b", "a", "b", "A"]], word: "AbAbAAAaaa"}
    output: false
  - name: "generate-6-23"
    input: {board: [["a", "b", "b", "a"], ["b", "b", "a", "b"], ["b", "a", "b", "a"], ["b", "a", "a", "a"]], word: "ababab"}
    output: true
  - name: "generate-6-24"
    input: {board: [["a", "b", "b", "b", "b", "b"], ["b", "a", "a", "A", "b", "b"], ["A", "b", "b", "A", "a", "b"], ["a", "b", "a", "A", "b", "b"], ["a", "A", "A", "a", "b", "A"], ["A", "a", "A", "b", "A", "b"]], word: "AbAbabAa"}
    output: true
  - name: "generate-6-25"
    input: {board: [["b", "b", "b", "a"], ["a", "a", "b", "b"], ["b", "a", "b", "b"], ["b", "a", "a", "b"]], word: "bbbbbbbaabbb"}
    output: false
  - name: "generate-6-26"
    input: {board: [["Z", "Z", "c", "c"], ["a", "b", "a", "Z"], ["a", "a", "Z", "b"], ["c", "Z", "a", "c"]], word: "ZZba"}
    output: true
  - name: "generate-6-27"
    input: {board: [["b", "b", "A", "b"], ["b", "a", "b", "a"], ["A", "b", "a", "b"], ["a", "b", "b", "a"], ["A", "a", "a", "b"]], word: "baba"}
    output: true
  - name: "generate-6-28"
    input: {board: [["b", "b", "a", "a"], ["b", "a", "b", "b"], ["a", "a", "a", "a"], ["b", "b", "a", "a"], ["a", "b", "a", "b"]], word: "a"}
    output: true
  - name: "generate-6-29"
    input: {board: [["b", "a", "a", "b", "b"], ["a", "b", "b", "b", "a"], ["a", "a", "a", "b", "b"], ["b", "a", "a", "b", "b"]], word: "abb"}
    output: true
  - name: "generate-6-30"
    input: {board: [["Z", "c", "Z", "c", "b"], ["a", "a", "b", "Z", "c"], ["b", "a", "b", "a", "a"], ["Z", "a", "a", "a", "Z"], ["c", "b", "b", "a", "Z"], ["c", "c", "Z", "a", "b"]], word: "bcccZabZa"}
    output: true
  - name: "worst-6-1"
    input: {board: [["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "c"], ["a", "a", "a", "a", "c", "b"]], word: "aaaaaaab"}
    output: false
  - name: "worst-6-2"
    input: {board: [["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "c"], ["a", "a", "a", "a", "c", "b"]], word: "aaaaaaaab"}
    output: false
  - name: "worst-6-3"
    input: {board: [["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "a", "c"], ["a", "a", "a", "a", "c", "b"]], word: "aaaaaaaaaab"}
    output: false
  - name: "edges-4-1"
    input: {board: [["p", "q", "a"], ["p", "j", "z"], ["Q", "S", "P"], ["c", "p", "M"]], word: "zPR"}
    output: false
  - name: "edges-4-2"
    input: {board: [["Z", "Z"], ["Z", "I"]], word: "ZaH"}
    output: false
  - name: "edges-4-3"
    input: {board: [["z", "Z", "Z", "Z"], ["Z", "A", "b", "z"], ["z", "b", "A", "Z"], ["Z", "Z", "Z", "z"]], word: "Zyya"}
    output: false
  - name: "edges-4-4"
    input: {board: [["L", "M", "Z"], ["Z", "Z", "Z"]], word: "taAu"}
    output: false
  - name: "edges-4-5"
    input: {board: [["x", "a", "q"], ["d", "Z", "a"], ["n", "r", "c"]], word: "xaa"}
    output: false
  - name: "edges-4-6"
    input: {board: [["V", "V"], ["N", "X"], ["J", "K"], ["x", "y"]], word: "GKJH"}
    output: false
  - name: "edges-4-7"
    input: {board: [["G", "F", "A", "z"], ["a", "a", "F", "a"], ["F", "z", "Z", "A"]], word: "sA"}
    output: false
  - name: "edges-4-8"
    input: {board: [["f", "f", "f", "x"]], word: "fxff"}
    output: false
  - name: "edges-4-9"
    input: {board: [["c", "c", "c"], ["e", "t", "d"]], word: "VjX"}
    output: false
  - name: "edges-4-10"
    input: {board: [["z", "F"]], word: "aIII"}
    output: false
  - name: "edges-4-11"
    input: {board: [["N", "M"], ["A", "N"]], word: "MZa"}
    output: false
  - name: "edges-4-12"
    input: {board: [["R", "R"], ["R", "R"], ["R", "R"]], word: "kzk"}
    output: false
  - name: "edges-4-13"
    input: {board: [["H", "S"], ["m", "q"]], word: "HShq"}
    output: false
  - name: "edges-4-14"
    input: {board: [["Q", "Y", "B", "b"], ["w", "a", "C", "L"]], word: "GGlr"}
    output: false
  - name: "edges-4-15"
    input: {board: [["F", "a", "E"], ["E", "a", "F"]], word: "MMz"}
    output: false
  - name: "edges-4-16"
    input: {board: [["q", "p", "p", "a"], ["a", "z", "a", "a"]], word: "Zabc"}
    output: false
  - name: "edges-4-17"
    input: {board: [["c"], ["c"], ["c"]], word: "dcb"}
    output: false
  - name: "edges-4-18"
    input: {board: [["X", "t", "M"], ["D", "d", "L"], ["L", "u", "v"]], word: "BNa"}
    output: false
  - name: "edges-4-19"
    input: {board: [["H", "j", "d", "E"], ["I", "K", "d", "E"], ["Y", "d", "G", "N"], ["Y", "e", "F", "N"]], word: "EdjH"}
    output: true
  - name: "edges-4-20"
    input: {board: [["h", "A", "Z"]], word: "FaF"}
    output: false
  - name: "edges-4-21"
    input: {board: [["c", "C", "d", "z"], ["A", "p", "A", "u"], ["Z", "j", "K", "S"]], word: "P"}
    output: false
  - name: "edges-4-22"
    input: {board: [["B", "A"]], word: "aABA"}
    output: false
  - name: "edges-4-23"
    input: {board: [["o", "Z", "K", "S"], ["K", "Z", "K", "S"]], word: "rj"}
    output: false
  - name: "edges-4-24"
    input: {board: [["W", "b", "z"], ["x", "q", "D"], ["Q", "o", "o"], ["j", "d", "W"]], word: "fyf"}
    output: false
  - name: "edges-4-25"
    input: {board: [["L", "a", "M"], ["Z", "Z", "Z"], ["A", "Z", "K"]], word: "zPNA"}
    output: false
  - name: "edges-4-26"
    input: {board: [["c", "a", "e"], ["l", "g", "h"], ["j", "i", "o"], ["b", "k", "f"]], word: "cael"}
    output: false
  - name: "edges-4-27"
    input: {board: [["E", "F", "G"], ["H", "I", "J"], ["K", "L", "M"]], word: "IJK"}
    output: false
  - name: "edges-4-28"
    input: {board: [["W", "R", "h", "G"], ["l", "R", "h", "G"]], word: "sss"}
    output: false
  - name: "edges-4-29"
    input: {board: [["a"], ["Y"], ["A"], ["A"]], word: "ZddA"}
    output: false
  - name: "edges-4-30"
    input: {board: [["A", "A", "Z", "Z"], ["Z", "Z", "a", "a"], ["a", "o", "a", "o"], ["o", "p", "q", "q"]], word: "zg"}
    output: false
