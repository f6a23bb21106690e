cases:
  - name: n=2
    input: {n: 2}
    output: 2
  - name: n=3
    input: {n: 3}
    output: 3
  - name: n=5
    input: {n: 5}
    output: 8
  - name: n=7
    input: {n: 7}
    output: 21
  - name: n=8
    input: {n: 8}
    output: 34
  - name: n=9
    input: {n: 9}
    output: 55
  - name: n=10
    input: {n: 10}
    output: 89
  - name: n=11
    input: {n: 11}
    output: 144
  - name: n=12
    input: {n: 12}
    output: 233
  - name: n=13
    input: {n: 13}
    output: 377
  - name: n=14
    input: {n: 14}
    output: 610
  - name: n=15
    input: {n: 15}
    output: 987
  - name: n=16
    input: {n: 16}
    output: 1597
  - name: n=17
    input: {n: 17}
    output: 2584
  - name: n=18
    input: {n: 18}
    output: 4181
  - name: n=19
    input: {n: 19}
    output: 6765
  - name: n=20
    input: {n: 20}
    output: 10946
  - name: n=45
    input: {n: 45}
    output: 1836311903
  - name: n=44
    input: {n: 44}
    output: 1134903170
  - name: n=43
    input: {n: 43}
    output: 701408733
  - name: n=42
    input: {n: 42}
    output: 433494437
  - name: n=41
    input: {n: 41}
    output: 267914296
  - name: n=40
    input: {n: 40}
    output: 165580141
  - name: n=39
    input: {n: 39}
    output: 102334155
  - name: n=38
    input: {n: 38}
    output: 63245986
  - name: n=37
    input: {n: 37}
    output: 39088169
  - name: n=36
    input: {n: 36}
    output: 24157817
  - name: n=35
    input: {n: 35}
    output: 14930352
  - name: n=34
    input: {n: 34}
    output: 9227465
  - name: n=33
    input: {n: 33}
    output: 5702887
  - name: n=32
    input: {n: 32}
    output: 3524578
  - name: n=31
    input: {n: 31}
    output: 2178309
  - name: n=30
    input: {n: 30}
    output: 1346269
  - name: n=29
    input: {n: 29}
    output: 832040
  - name: n=28
    input: {n: 28}
    output: 514229
  - name: n=27
    input: {n: 27}
    output: 317811
  - name: n=26
    input: {n: 26}
    output: 196418
  - name: n=25
    input: {n: 25}
    output: 121393
  - name: n=24
    input: {n: 24}
    output: 75025
  - name: n=23
    input: {n: 23}
    output: 46368
  - name: n=22
    input: {n: 22}
    output: 28657
  - name: n=21
    input: {n: 21}
    output: 17711
