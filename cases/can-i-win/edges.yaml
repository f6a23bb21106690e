cases:
  - name: one card and no total
    input: {maxChoosableInteger: 1, desiredTotal: 0}
    output: true
  - name: one card is enough
    input: {maxChoosableInteger: 1, desiredTotal: 1}
    output: true
  - name: one card is not enough
    input: {maxChoosableInteger: 1, desiredTotal: 2}
    output: false
  - name: both cards needed
    input: {maxChoosableInteger: 2, desiredTotal: 3}
    output: false
  - name: all of an odd number of cards
    input: {maxChoosableInteger: 5, desiredTotal: 15}
    output: true
  - name: one more than all the cards
    input: {maxChoosableInteger: 5, desiredTotal: 16}
    output: false
  - name: all of an even number of cards
    input: {maxChoosableInteger: 6, desiredTotal: 21}
    output: false
  - name: most cards and no total
    input: {maxChoosableInteger: 20, desiredTotal: 0}
    output: true
  - name: the top card wins at once
    input: {maxChoosableInteger: 20, desiredTotal: 20}
    output: true
  - name: just past the top card
    input: {maxChoosableInteger: 20, desiredTotal: 21}
    output: false
  - name: just out of reach
    input: {maxChoosableInteger: 19, desiredTotal: 191}
    output: false
  - name: largest total
    input: {maxChoosableInteger: 20, desiredTotal: 300}
    output: false
  - name: all of nineteen cards
    input: {maxChoosableInteger: 19, desiredTotal: 190}
    output: true
  - name: all of twenty cards
    input: {maxChoosableInteger: 20, desiredTotal: 210}
    output: false
  - name: long game of eighteen
    input: {maxChoosableInteger: 18, desiredTotal: 114}
    output: false
  - name: long game of nineteen
    input: {maxChoosableInteger: 19, desiredTotal: 167}
    output: true
  - name: short game of twenty
    input: {maxChoosableInteger: 20, desiredTotal: 63}
    output: false
  - name: middle game of twenty
    input: {maxChoosableInteger: 20, desiredTotal: 85}
    output: true
  - name: long game of twenty
    input: {maxChoosableInteger: 20, desiredTotal: 200}
    output: false
  - name: a loss only because cards are not reused
    input: {maxChoosableInteger: 4, desiredTotal: 9}
    output: false
  - name: a win only because cards are not reused
    input: {maxChoosableInteger: 5, desiredTotal: 12}
    output: true
  - name: a winning position is reached twice
    input: {maxChoosableInteger: 6, desiredTotal: 13}
    output: true
