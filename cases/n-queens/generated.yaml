# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-9-1"
    input: {n: 5}
    output: [["Q....", "..Q..", "....Q", ".Q...", "...Q."], ["Q....", "...Q.", ".Q...", "....Q", "..Q.."], [".Q...", "...Q.", "Q....", "..Q..", "....Q"], [".Q...", "....Q", "..Q..", "Q....", "...Q."], ["..Q..", "Q....", "...Q.", ".Q...", "....Q"], ["..Q..", "....Q", ".Q...", "...Q.", "Q...."], ["...Q.", "Q....", "..Q..", "....Q", ".Q..."], ["...Q.", ".Q...", "....Q", "..Q..", "Q...."], ["....Q", ".Q...", "...Q.", "Q....", "..Q.."], ["....Q", "..Q..", "Q....", "...Q.", ".Q..."]]
  - name: "every-9-2"
    input: {n: 7}
    output_digest: "8f48f8837da2096bca038f113616a93d"
  - name: "every-9-3"
    input: {n: 8}
    output_digest: "98eab5a248bc8909a3259bfa87bbd316"
  - name: "every-9-4"
    input: {n: 9}
    output_digest: "295c1916fd7036f1bd962b1dd391912d"
