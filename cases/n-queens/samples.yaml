cases:
  - input: 6
    output:
      - [".Q....", "...Q..", ".....Q", "Q.....", "..Q...", "....Q."]
      - ["..Q...", ".....Q", ".Q....", "....Q.", "Q.....", "...Q.."]
      - ["...Q..", "Q.....", "....Q.", ".Q....", ".....Q", "..Q..."]
      - ["....Q.", "..Q...", "Q.....", ".....Q", "...Q..", ".Q...."]
    sample: true
    note: The four boards are turns and mirror images of one another.
  - input: 2
    output: []
    sample: true
    note: Any two squares share a row, a column or a diagonal.
