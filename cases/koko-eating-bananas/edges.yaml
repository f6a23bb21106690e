cases:
  - name: one banana
    input: {piles: [1], h: 1}
    output: 1
  - name: plenty of time
    input: {piles: [5, 8], h: 1000000000}
    output: 1
  - name: exact division
    input: {piles: [6, 12], h: 6}
    output: 3
  - name: slower than the smallest pile
    input: {piles: [10, 10], h: 10}
    output: 2
  - name: largest pile in one hour
    input: {piles: [1000000000], h: 1}
    output: 1000000000
  - name: one hour short
    input: {piles: [1000000000], h: 999999999}
    output: 2
  - name: hours pass 32 bits
    input: {piles: [1000000000, 1000000000, 1000000000], h: 1000000000}
    output: 4
  - name: hours wrap at speed one
    input: {piles: [805306368, 805306368, 805306368], h: 1000000000}
    output: 3
