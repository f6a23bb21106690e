title: Encode and Decode Strings
difficulty: medium
minutes: 20
tags: [array, string, design]
pattern: design
related: [serialize-and-deserialize-binary-tree, group-anagrams]
best: {time: O(total length), space: O(total length)}
hints:
  - Whichever ASCII separator you pick may also turn up inside a string.
  - The reader would not have to look for the end of a string if it knew how long the string was.
  - Write each string's length, a mark that is not a digit, and then the string. Read the length, and take exactly that many characters.

signature:
  function: encode
  params:
    - {name: strs, type: "List<string>", len: 1..200, inner_len: 0..200}
  returns: List<string>
  round_trip: {class: Codec, back: decode, param: s}
  rules:
    - matches(strs[i], "[\x01-\x7f]*"); Every character is ASCII, with a code from 1 to 127.

generate:
  - {size: 3, count: 100}
  - {size: 6, count: 130}
  - {size: 14, count: 30}
  - {with: worst, size: 200, count: 2}
  - {with: digits, size: 200, count: 1}

growth:
  size: len(strs)
  range: 1..200
  time: n
  memory: n
steps: {best: 10000}

solutions:
  flawed/keeps_list.py:
    verdict: WA
    why: Keeps the list in a variable and hands it back, with nothing in the string.
  flawed/separator.py:
    verdict: WA
    why: Joins with a separator that a string may hold.
  flawed/one_digit.py:
    verdict: WA
    why: Reads a length as one digit, which fails from ten characters up.
