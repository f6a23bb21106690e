# On each of these, a memo goes wrong if its key confuses two states of the recursion.
cases:
  - name: states that look alike 1
    input: {s1: "bababb", s2: "abbababbaabaaaa", s3: "abbababbaabbaabbaabaa"}
    output: true
  - name: states that look alike 2
    input: {s1: "babbabbbaaaababaaabbaba", s2: "aabbb", s3: "baaabbbabbbaaaababaaabbbabab"}
    output: true
  - name: states that look alike 3
    input: {s1: "ababbabbabbaabaaab", s2: "abaabbabbbaaaaa", s3: "abaabbabbbaaabbbbaaabbbaabaaaaaba"}
    output: true
  - name: states that look alike 4
    input: {s1: "abbababbbababbababa", s2: "ababaabbbabababbaaab", s3: "aababbbabaabbabababbabbbabbaabbaaababab"}
    output: true
