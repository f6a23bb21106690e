# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-40-1"
    input: {n: 11}
    output: true
  - name: "generate-40-2"
    input: {n: 32}
    output: true
  - name: "generate-40-3"
    input: {n: 31}
    output: true
  - name: "generate-40-4"
    input: {n: 21}
    output: true
  - name: "generate-40-5"
    input: {n: 12}
    output: false
  - name: "generate-40-6"
    input: {n: 36}
    output: true
  - name: "generate-40-7"
    input: {n: 14}
    output: true
  - name: "generate-40-8"
    input: {n: 40}
    output: true
  - name: "generate-40-9"
    input: {n: 33}
    output: true
  - name: "generate-40-10"
    input: {n: 30}
    output: true
  - name: "generate-40-11"
    input: {n: 10}
    output: false
  - name: "generate-40-12"
    input: {n: 39}
    output: false
  - name: "generate-40-13"
    input: {n: 16}
    output: true
  - name: "generate-40-14"
    input: {n: 35}
    output: true
  - name: "generate-40-15"
    input: {n: 13}
    output: true
  - name: "generate-40-16"
    input: {n: 29}
    output: true
  - name: "generate-40-17"
    input: {n: 26}
    output: true
  - name: "generate-40-18"
    input: {n: 20}
    output: false
  - name: "generate-40-19"
    input: {n: 22}
    output: false
  - name: "generate-40-20"
    input: {n: 7}
    output: false
  - name: "generate-40-21"
    input: {n: 37}
    output: true
  - name: "generate-40-22"
    input: {n: 23}
    output: true
  - name: "generate-40-23"
    input: {n: 18}
    output: true
  - name: "generate-40-24"
    input: {n: 19}
    output: true
  - name: "generate-40-25"
    input: {n: 17}
    output: false
  - name: "generate-40-26"
    input: {n: 15}
    output: false
  - name: "generate-40-27"
    input: {n: 24}
    output: true
  - name: "generate-40-28"
    input: {n: 38}
    output: true
  - name: "generate-40-29"
    input: {n: 28}
    output: true
  - name: "generate-40-30"
    input: {n: 6}
    output: true
  - name: "generate-2000-1"
    input: {n: 1359}
    output: true
  - name: "generate-2000-2"
    input: {n: 930}
    output: true
  - name: "generate-2000-3"
    input: {n: 1648}
    output: true
  - name: "generate-2000-4"
    input: {n: 1600}
    output: true
  - name: "generate-2000-5"
    input: {n: 1468}
    output: true
  - name: "generate-2000-6"
    input: {n: 1807}
    output: true
  - name: "generate-2000-7"
    input: {n: 697}
    output: true
  - name: "generate-2000-8"
    input: {n: 1646}
    output: true
  - name: "generate-2000-9"
    input: {n: 1457}
    output: true
  - name: "generate-2000-10"
    input: {n: 232}
    output: true
  - name: "generate-2000-11"
    input: {n: 422}
    output: true
  - name: "generate-2000-12"
    input: {n: 1108}
    output: true
  - name: "generate-2000-13"
    input: {n: 1411}
    output: true
  - name: "generate-2000-14"
    input: {n: 1141}
    output: true
  - name: "generate-2000-15"
    input: {n: 141}
    output: true
  - name: "generate-2000-16"
    input: {n: 122}
    output: true
  - name: "generate-2000-17"
    input: {n: 1633}
    output: true
  - name: "generate-2000-18"
    input: {n: 270}
    output: true
  - name: "generate-2000-19"
    input: {n: 1941}
    output: true
  - name: "generate-2000-20"
    input: {n: 1649}
    output: true
  - name: "generate-2000-21"
    input: {n: 575}
    output: true
  - name: "generate-2000-22"
    input: {n: 1894}
    output: true
  - name: "generate-2000-23"
    input: {n: 1309}
    output: true
  - name: "generate-2000-24"
    input: {n: 1047}
    output: true
  - name: "generate-2000-25"
    input: {n: 953}
    output: true
  - name: "losing-2000-1"
    input: {n: 1567}
    output: false
  - name: "losing-2000-2"
    input: {n: 1345}
    output: false
  - name: "losing-2000-3"
    input: {n: 1757}
    output: false
  - name: "losing-2000-4"
    input: {n: 1729}
    output: false
  - name: "losing-2000-5"
    input: {n: 1675}
    output: false
  - name: "losing-2000-6"
    input: {n: 1870}
    output: false
  - name: "losing-2000-7"
    input: {n: 1180}
    output: false
  - name: "losing-2000-8"
    input: {n: 862}
    output: false
  - name: "losing-2000-9"
    input: {n: 940}
    output: false
  - name: "losing-2000-10"
    input: {n: 1437}
    output: false
  - name: "losing-2000-11"
    input: {n: 1595}
    output: false
  - name: "losing-2000-12"
    input: {n: 1455}
    output: false
  - name: "losing-100000-1"
    input: {n: 51955}
    output: false
  - name: "losing-100000-2"
    input: {n: 78637}
    output: false
  - name: "losing-100000-3"
    input: {n: 46145}
    output: false
