cases:
  - name: one link
    input: {times: [[1, 2, 7]], n: 2, k: 1}
    output: 7
  - name: one link the wrong way
    input: {times: [[1, 2, 7]], n: 2, k: 2}
    output: -1
  - name: no delay
    input: {times: [[2, 1, 0]], n: 2, k: 2}
    output: 0
  - name: loop with no delay
    input: {times: [[1, 2, 0], [2, 1, 0], [2, 3, 4]], n: 3, k: 1}
    output: 4
  - name: machine with no links
    input: {times: [[1, 2, 1], [2, 1, 1]], n: 3, k: 1}
    output: -1
  - name: different delay each way
    input: {times: [[1, 2, 3], [2, 1, 8]], n: 2, k: 2}
    output: 8
  - name: links send at once
    input: {times: [[1, 2, 5], [1, 3, 6], [1, 4, 4]], n: 4, k: 1}
    output: 6
  - name: direct link is quicker
    input: {times: [[1, 2, 1], [2, 3, 9], [1, 3, 4]], n: 3, k: 1}
    output: 4
  - name: quicker route helps those behind
    input: {times: [[1, 2, 50], [2, 4, 10], [1, 3, 1], [3, 2, 1]], n: 4, k: 1}
    output: 12
  - name: two equal routes
    input: {times: [[1, 2, 2], [1, 3, 3], [2, 4, 3], [3, 4, 2]], n: 4, k: 1}
    output: 5
  - name: longest delays
    input: {times: [[3, 4, 100], [2, 3, 100], [1, 2, 100]], n: 4, k: 1}
    output: 300
  - name: most machines and one link
    input: {times: [[100, 1, 100]], n: 100, k: 100}
    output: -1
