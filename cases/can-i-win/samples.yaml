cases:
  - name: every card is answered
    input: {maxChoosableInteger: 4, desiredTotal: 5}
    output: false
    sample: true
    note: The opponent answers a 4 with the 1, and any other card with the 4. That brings the pile to at least 5.
  - name: start small
    input: {maxChoosableInteger: 4, desiredTotal: 6}
    output: true
    sample: true
    note: Play the 1. The opponent cannot get past 5, and any reply leaves you a card that finishes.
  - name: out of reach
    input: {maxChoosableInteger: 3, desiredTotal: 7}
    output: false
    sample: true
    note: All the cards add up to only 6.
