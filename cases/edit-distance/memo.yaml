# On each of these, a memo goes wrong if its key confuses two states of the recursion.
cases:
  - name: states that look alike 1
    input: {word1: "bbabccabbccbcbbcbb", word2: "cbcabbacc"}
    output: 11
  - name: states that look alike 2
    input: {word1: "aabaaabbbaaac", word2: "babccbbccbbbccbabbbccbcbc"}
    output: 18
  - name: states that look alike 3
    input: {word1: "abaabaacaabacbccbbcaaccca", word2: "bcbacccaacbcaaabbba"}
    output: 13
  - name: states that look alike 4
    input: {word1: "bcbaccabccacabcaabaa", word2: "aacbcacbabacaababaaaabaca"}
    output: 10
