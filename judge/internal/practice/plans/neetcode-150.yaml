title: NeetCode 150
credit: The list and its order are NeetCode's.
topics:
  - name: Arrays & Hashing
    problems:
      - contains-duplicate
      - valid-anagram
      - two-sum
      - group-anagrams
      - top-k-frequent-elements
      - product-of-array-except-self
      - valid-sudoku
      - encode-and-decode-strings
      - longest-consecutive-sequence
  - name: Two Pointers
    problems:
      - valid-palindrome
      - two-sum-ii-input-array-is-sorted
      - 3sum
      - container-with-most-water
      - trapping-rain-water
  - name: Sliding Window
    problems:
      - best-time-to-buy-and-sell-stock
      - longest-substring-without-repeating-characters
      - longest-repeating-character-replacement
      - permutation-in-string
      - minimum-window-substring
      - sliding-window-maximum
  - name: Stack
    problems:
      - valid-parentheses
      - min-stack
      - evaluate-reverse-polish-notation
      - generate-parentheses
      - daily-temperatures
      - car-fleet
      - largest-rectangle-in-histogram
  - name: Binary Search
    problems:
      - binary-search
      - search-a-2d-matrix
      - koko-eating-bananas
      - find-minimum-in-rotated-sorted-array
      - search-in-rotated-sorted-array
      - time-based-key-value-store
      - median-of-two-sorted-arrays
  - name: Linked List
    problems:
      - reverse-linked-list
      - merge-two-sorted-lists
      - reorder-list
      - remove-nth-node-from-end-of-list
      - copy-list-with-random-pointer
      - add-two-numbers
      - linked-list-cycle
      - find-the-duplicate-number
      - lru-cache
      - merge-k-sorted-lists
      - reverse-nodes-in-k-group
  - name: Trees
    problems:
      - invert-binary-tree
      - maximum-depth-of-binary-tree
      - diameter-of-binary-tree
      - balanced-binary-tree
      - same-tree
      - subtree-of-another-tree
      - lowest-common-ancestor-of-a-binary-search-tree
      - binary-tree-level-order-traversal
      - binary-tree-right-side-view
      - count-good-nodes-in-binary-tree
      - validate-binary-search-tree
      - kth-smallest-element-in-a-bst
      - construct-binary-tree-from-preorder-and-inorder-traversal
      - binary-tree-maximum-path-sum
      - serialize-and-deserialize-binary-tree
  - name: Tries
    problems:
      - implement-trie-prefix-tree
      - design-add-and-search-words-data-structure
      - word-search-ii
  - name: Heap / Priority Queue
    problems:
      - kth-largest-element-in-a-stream
      - last-stone-weight
      - k-closest-points-to-origin
      - kth-largest-element-in-an-array
      - task-scheduler
      - design-twitter
      - find-median-from-data-stream
  - name: Backtracking
    problems:
      - subsets
      - combination-sum
      - permutations
      - subsets-ii
      - combination-sum-ii
      - word-search
      - palindrome-partitioning
      - letter-combinations-of-a-phone-number
      - n-queens
  - name: Graphs
    problems:
      - number-of-islands
      - clone-graph
      - max-area-of-island
      - pacific-atlantic-water-flow
      - surrounded-regions
      - rotting-oranges
      - walls-and-gates
      - course-schedule
      - course-schedule-ii
      - redundant-connection
      - number-of-connected-components-in-an-undirected-graph
      - graph-valid-tree
      - word-ladder
  - name: Advanced Graphs
    problems:
      - reconstruct-itinerary
      - min-cost-to-connect-all-points
      - network-delay-time
      - swim-in-rising-water
      - alien-dictionary
      - cheapest-flights-within-k-stops
  - name: 1-D Dynamic Programming
    problems:
      - climbing-stairs
      - min-cost-climbing-stairs
      - house-robber
      - house-robber-ii
      - longest-palindromic-substring
      - palindromic-substrings
      - decode-ways
      - coin-change
      - maximum-product-subarray
      - word-break
      - longest-increasing-subsequence
      - partition-equal-subset-sum
  - name: 2-D Dynamic Programming
    problems:
      - unique-paths
      - longest-common-subsequence
      - best-time-to-buy-and-sell-stock-with-cooldown
      - coin-change-ii
      - target-sum
      - interleaving-string
      - longest-increasing-path-in-a-matrix
      - distinct-subsequences
      - edit-distance
      - burst-balloons
      - regular-expression-matching
  - name: Greedy
    problems:
      - maximum-subarray
      - jump-game
      - jump-game-ii
      - gas-station
      - hand-of-straights
      - merge-triplets-to-form-target-triplet
      - partition-labels
      - valid-parenthesis-string
  - name: Intervals
    problems:
      - insert-interval
      - merge-intervals
      - non-overlapping-intervals
      - meeting-rooms
      - meeting-rooms-ii
      - minimum-interval-to-include-each-query
  - name: Math & Geometry
    problems:
      - rotate-image
      - spiral-matrix
      - set-matrix-zeroes
      - happy-number
      - plus-one
      - powx-n
      - multiply-strings
      - detect-squares
  - name: Bit Manipulation
    problems:
      - single-number
      - number-of-1-bits
      - counting-bits
      - reverse-bits
      - missing-number
      - sum-of-two-integers
      - reverse-integer
