# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "edges-5-1"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [255, 10], [10], [1]]}
    output: [null, null, [], []]
  - name: "edges-5-2"
    input: {calls: ["Twitter", "follow", "follow", "unfollow", "follow"], args: [[], [2, 3], [500, 3], [7, 6], [10, 2]]}
    output: [null, null, null, null, null]
  - name: "edges-5-3"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "follow", "postTweet", "getNewsFeed"], args: [[], [18], [3], [500, 18], [18, 66], [9]]}
    output: [null, [], [], null, null, []]
  - name: "edges-5-4"
    input: {calls: ["Twitter", "follow", "unfollow", "postTweet", "follow"], args: [[], [318, 176], [499, 128], [127, 500], [128, 254]]}
    output: [null, null, null, null, null]
  - name: "edges-5-5"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "follow", "getNewsFeed", "follow"], args: [[], [128, 1], [1], [1, 2], [129], [130, 2]]}
    output: [null, null, [], null, [], null]
  - name: "edges-5-6"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet"], args: [[], [4], [4, 5]]}
    output: [null, [], null]
  - name: "edges-5-7"
    input: {calls: ["Twitter", "follow", "unfollow", "getNewsFeed", "follow"], args: [[], [2, 4], [2, 1], [3], [4, 2]]}
    output: [null, null, null, [], null]
  - name: "edges-5-8"
    input: {calls: ["Twitter", "getNewsFeed", "follow", "follow", "follow"], args: [[], [1], [99, 100], [169, 100], [3, 1]]}
    output: [null, [], null, null, null]
  - name: "edges-5-9"
    input: {calls: ["Twitter", "follow", "follow", "follow", "follow", "postTweet"], args: [[], [54, 25], [25, 55], [25, 80], [31, 25], [55, 56]]}
    output: [null, null, null, null, null, null]
  - name: "edges-5-10"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet"], args: [[], [3], [2, 5]]}
    output: [null, [], null]
  - name: "edges-5-11"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "follow", "getNewsFeed", "follow"], args: [[], [500, 2], [1], [250, 3], [3], [4, 250]]}
    output: [null, null, [], null, [], null]
  - name: "edges-5-12"
    input: {calls: ["Twitter", "postTweet", "postTweet"], args: [[], [500, 500], [1, 2]]}
    output: [null, null, null]
  - name: "edges-5-13"
    input: {calls: ["Twitter", "follow", "getNewsFeed"], args: [[], [20, 40], [60]]}
    output: [null, null, []]
  - name: "edges-5-14"
    input: {calls: ["Twitter", "unfollow", "postTweet", "getNewsFeed", "getNewsFeed", "unfollow"], args: [[], [500, 3], [7, 2], [4], [2], [127, 3]]}
    output: [null, null, null, [], [], null]
  - name: "edges-5-15"
    input: {calls: ["Twitter", "unfollow", "getNewsFeed", "follow"], args: [[], [3, 10], [3], [10, 5]]}
    output: [null, null, [], null]
  - name: "edges-5-16"
    input: {calls: ["Twitter", "postTweet", "unfollow", "unfollow", "unfollow"], args: [[], [255, 256], [3, 2], [255, 2], [254, 1]]}
    output: [null, null, null, null, null]
  - name: "edges-5-17"
    input: {calls: ["Twitter", "getNewsFeed", "unfollow", "unfollow", "postTweet", "getNewsFeed"], args: [[], [500], [43, 3], [46, 500], [58, 1], [256]]}
    output: [null, [], null, null, null, []]
  - name: "edges-5-18"
    input: {calls: ["Twitter", "postTweet", "follow", "unfollow", "follow", "getNewsFeed"], args: [[], [500, 500], [499, 1], [3, 6], [1, 58], [499]]}
    output: [null, null, null, null, null, []]
  - name: "edges-5-19"
    input: {calls: ["Twitter", "unfollow", "unfollow", "getNewsFeed"], args: [[], [500, 499], [499, 26], [498]]}
    output: [null, null, null, []]
  - name: "edges-5-20"
    input: {calls: ["Twitter", "unfollow", "postTweet", "postTweet", "unfollow", "getNewsFeed"], args: [[], [479, 480], [479, 479], [1, 9999], [3, 5], [478]]}
    output: [null, null, null, null, null, []]
  - name: "generate-9-1"
    input: {calls: ["Twitter", "follow", "unfollow", "follow", "unfollow", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [1, 2], [1, 2], [1, 2], [1, 2], [2, 1], [1], [1]]}
    output: [null, null, null, null, null, null, [], []]
  - name: "generate-9-2"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "follow", "follow", "postTweet", "getNewsFeed"], args: [[], [1, 12], [2], [1, 2], [1, 2], [1, 7], [2]]}
    output: [null, null, [], null, null, null, []]
  - name: "generate-9-3"
    input: {calls: ["Twitter", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [2, 9], [1, 2], [1], [2, 14], [1, 17], [2, 13], [1], [1], [2]]}
    output: [null, null, null, [2], null, null, null, [17, 2], [17, 2], [13, 14, 9]]
  - name: "generate-9-4"
    input: {calls: ["Twitter", "getNewsFeed", "follow", "follow", "follow", "postTweet", "getNewsFeed"], args: [[], [2], [1, 2], [1, 2], [2, 1], [1, 1], [1]]}
    output: [null, [], null, null, null, null, [1]]
  - name: "generate-9-5"
    input: {calls: ["Twitter", "unfollow", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1, 2], [1, 0], [1], [1, 5], [1]]}
    output: [null, null, null, [0], null, [5, 0]]
  - name: "generate-9-6"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1, 1], [2, 7], [1, 2], [2, 16], [1, 8], [1], [2, 12], [1]]}
    output: [null, null, null, null, null, null, [8, 16, 7, 1], null, [12, 8, 16, 7, 1]]
  - name: "generate-9-7"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "unfollow", "postTweet", "postTweet", "unfollow", "getNewsFeed"], args: [[], [2], [3], [3, 11], [1, 17], [1, 2], [3, 5], [3, 0], [3, 2], [3]]}
    output: [null, [], [], null, null, null, null, null, null, [0, 5, 11]]
  - name: "generate-9-8"
    input: {calls: ["Twitter", "postTweet", "postTweet", "getNewsFeed", "follow", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [1, 2], [1, 6], [2], [2, 1], [2, 9], [1, 3], [2], [2]]}
    output: [null, null, null, [], null, null, null, [3, 9, 6, 2], [3, 9, 6, 2]]
  - name: "generate-9-9"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [1, 0], [3, 18], [2, 14], [2, 3], [2, 15], [2, 6], [2, 1], [3], [1]]}
    output: [null, null, null, null, null, null, null, null, [18], [0]]
  - name: "generate-9-10"
    input: {calls: ["Twitter", "follow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [3, 2], [1, 14], [1, 0], [3], [1, 1], [2, 11], [2], [1], [2]]}
    output: [null, null, null, null, [], null, null, [11], [1, 0, 14], [11]]
  - name: "generate-9-11"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1], [2], [2, 7], [2, 1], [2, 11], [2, 14], [2]]}
    output: [null, [], [], null, null, null, null, [14, 11, 7]]
  - name: "generate-9-12"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "follow", "follow", "follow", "getNewsFeed"], args: [[], [2], [3, 2], [2, 0], [2], [3, 2], [1, 2], [2, 3], [3]]}
    output: [null, [], null, null, [0], null, null, null, [0, 2]]
  - name: "generate-9-13"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "follow", "follow", "getNewsFeed"], args: [[], [2], [2, 4], [2, 1], [1, 2], [1]]}
    output: [null, [], null, null, null, [4]]
  - name: "generate-9-14"
    input: {calls: ["Twitter", "postTweet", "follow", "unfollow", "postTweet", "getNewsFeed"], args: [[], [2, 0], [2, 1], [1, 2], [2, 2], [1]]}
    output: [null, null, null, null, null, []]
  - name: "generate-9-15"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "follow", "getNewsFeed"], args: [[], [2, 3], [2, 15], [3, 9], [1, 2], [2, 10], [3], [3, 1], [2]]}
    output: [null, null, null, null, null, null, [9], null, [10, 15, 3]]
  - name: "generate-9-16"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3, 2], [3, 3], [2, 4], [2, 6], [2]]}
    output: [null, null, null, null, null, [6, 4]]
  - name: "generate-9-17"
    input: {calls: ["Twitter", "follow", "follow", "getNewsFeed", "follow", "getNewsFeed"], args: [[], [3, 1], [3, 2], [2], [3, 2], [1]]}
    output: [null, null, null, [], null, []]
  - name: "generate-9-18"
    input: {calls: ["Twitter", "postTweet", "follow", "follow", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2, 17], [2, 1], [1, 2], [1, 3], [2], [2], [2, 7], [2, 1], [1]]}
    output: [null, null, null, null, null, [3, 17], [3, 17], null, null, [1, 7, 3, 17]]
  - name: "generate-9-19"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "getNewsFeed", "follow", "postTweet", "follow", "getNewsFeed"], args: [[], [3], [1, 4], [2], [2, 1], [3, 14], [3, 2], [2]]}
    output: [null, [], null, [], null, null, null, [4]]
  - name: "generate-9-20"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "postTweet", "getNewsFeed"], args: [[], [3, 0], [3, 4], [3, 1], [2, 9], [1]]}
    output: [null, null, null, null, null, []]
  - name: "generate-9-21"
    input: {calls: ["Twitter", "follow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [2, 1], [2, 4], [1, 9], [1], [1, 8], [1, 3], [2], [1]]}
    output: [null, null, null, null, [9], null, null, [3, 8, 9, 4], [3, 8, 9]]
  - name: "generate-9-22"
    input: {calls: ["Twitter", "postTweet", "unfollow", "follow", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3, 14], [2, 3], [1, 3], [2, 3], [2, 9], [2, 3], [2]]}
    output: [null, null, null, null, null, null, null, [3, 9, 14]]
  - name: "generate-9-23"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [3], [2], [3], [3, 3], [2]]}
    output: [null, [], [], [], null, []]
  - name: "generate-9-24"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [2, 2], [1, 10], [2, 1], [1], [2]]}
    output: [null, null, null, null, [10], [10, 2]]
  - name: "generate-9-25"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "follow", "postTweet", "follow", "getNewsFeed"], args: [[], [2, 2], [2], [2, 1], [2, 1], [2, 1], [2]]}
    output: [null, null, [2], null, null, null, [1, 2]]
  - name: "generate-9-26"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [1, 11], [1, 2], [2, 1], [2], [2], [1], [2]]}
    output: [null, null, null, null, [1], [1], [1, 11], [1]]
  - name: "generate-9-27"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "getNewsFeed", "unfollow", "getNewsFeed"], args: [[], [1], [1, 8], [2], [2, 1], [1]]}
    output: [null, [], null, [], null, [8]]
  - name: "generate-9-28"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [2, 5], [3], [1, 3], [1, 4], [3, 8], [1, 9], [1, 3], [1]]}
    output: [null, null, [], null, null, null, null, null, [9, 8, 4, 3]]
  - name: "generate-9-29"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [2, 6], [2, 2], [1, 10], [2], [2]]}
    output: [null, null, null, null, [2, 6], [2, 6]]
  - name: "generate-9-30"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "follow", "postTweet", "follow", "getNewsFeed"], args: [[], [3], [1, 9], [2, 3], [2, 2], [2, 3], [3]]}
    output: [null, [], null, null, null, null, []]
  - name: "generate-9-31"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1, 0], [2, 8], [1, 3], [2, 1], [1, 7], [2, 13], [2], [1, 4], [1]]}
    output: [null, null, null, null, null, null, null, [13, 7, 3, 8, 0], null, [4, 7, 3, 0]]
  - name: "generate-9-32"
    input: {calls: ["Twitter", "follow", "follow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 2], [3, 2], [3, 18], [3], [1, 10], [1, 14], [2, 16], [2, 8], [3]]}
    output: [null, null, null, null, [18], null, null, null, null, [8, 16, 18]]
  - name: "generate-9-33"
    input: {calls: ["Twitter", "unfollow", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [2, 1], [1, 1], [1, 8], [2, 3], [2, 4], [1, 2], [1]]}
    output: [null, null, null, null, null, null, null, [4, 3, 8, 1]]
  - name: "generate-9-34"
    input: {calls: ["Twitter", "getNewsFeed", "follow", "getNewsFeed", "postTweet", "unfollow", "postTweet", "getNewsFeed"], args: [[], [3], [1, 3], [3], [3, 2], [1, 3], [1, 0], [1]]}
    output: [null, [], null, [], null, null, null, [0]]
  - name: "generate-9-35"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [2, 3], [1], [1, 6], [3], [3, 9], [1], [1], [1]]}
    output: [null, null, [], null, [], null, [6], [6], [6]]
  - name: "generate-9-36"
    input: {calls: ["Twitter", "follow", "postTweet", "postTweet", "follow", "postTweet", "getNewsFeed"], args: [[], [2, 1], [3, 6], [3, 5], [1, 2], [3, 3], [3]]}
    output: [null, null, null, null, null, null, [3, 5, 6]]
  - name: "generate-9-37"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3, 9], [3, 5], [3, 2], [2, 3], [2]]}
    output: [null, null, null, null, null, [3]]
  - name: "generate-9-38"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "follow", "getNewsFeed", "follow", "postTweet", "getNewsFeed"], args: [[], [3, 9], [3], [3, 4], [2], [3, 2], [2], [3, 1], [2, 6], [3]]}
    output: [null, null, [9], null, [], null, [], null, null, [6, 4, 9]]
  - name: "generate-9-39"
    input: {calls: ["Twitter", "follow", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [2, 1], [1, 5], [2], [1], [1]]}
    output: [null, null, null, [5], [5], [5]]
  - name: "generate-9-40"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "unfollow", "postTweet", "postTweet", "postTweet", "unfollow", "getNewsFeed"], args: [[], [2, 10], [1], [2, 1], [3, 3], [3, 14], [1, 5], [2, 3], [1]]}
    output: [null, null, [], null, null, null, null, null, [5]]
  - name: "generate-9-41"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "postTweet", "unfollow", "postTweet", "getNewsFeed"], args: [[], [1, 14], [3, 6], [2, 3], [3, 2], [1, 3], [1, 7], [3]]}
    output: [null, null, null, null, null, null, null, [2, 6]]
  - name: "generate-9-42"
    input: {calls: ["Twitter", "follow", "postTweet", "postTweet", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [3, 2], [1, 3], [3, 12], [3, 1], [2], [2]]}
    output: [null, null, null, null, null, [], []]
  - name: "generate-9-43"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3], [1, 4], [2, 3], [1, 12], [1, 5], [3, 7], [1]]}
    output: [null, [], null, null, null, null, null, [5, 12, 4]]
  - name: "generate-9-44"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1], [3, 6], [1, 8], [2, 1], [3, 11], [2, 0], [2]]}
    output: [null, [], null, null, null, null, null, [0, 8]]
  - name: "generate-9-45"
    input: {calls: ["Twitter", "getNewsFeed", "unfollow", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1], [2, 1], [2], [2], [1, 5], [2]]}
    output: [null, [], null, [], [], null, []]
  - name: "generate-9-46"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "follow", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [2], [1, 4], [2, 1], [1], [1], [2, 1], [2]]}
    output: [null, [], null, null, [4], [4], null, [1, 4]]
  - name: "generate-9-47"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3, 6], [3, 3], [1, 10], [3, 1], [2]]}
    output: [null, null, null, null, null, []]
  - name: "generate-9-48"
    input: {calls: ["Twitter", "follow", "postTweet", "getNewsFeed", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2, 3], [3, 1], [3], [3, 2], [2, 11], [1, 5], [3]]}
    output: [null, null, null, [1], null, null, null, [11, 1]]
  - name: "generate-9-49"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "follow", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [1, 12], [2, 1], [2, 4], [2, 1], [2, 1], [1], [1]]}
    output: [null, null, null, null, null, null, [12], [12]]
  - name: "generate-9-50"
    input: {calls: ["Twitter", "unfollow", "postTweet", "unfollow", "unfollow", "getNewsFeed"], args: [[], [2, 3], [2, 9], [3, 2], [1, 3], [2]]}
    output: [null, null, null, null, null, [9]]
  - name: "generate-9-51"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 7], [2], [1, 4], [2, 9], [1, 5], [1, 14], [1]]}
    output: [null, null, [], null, null, null, null, [14, 5, 4, 7]]
  - name: "generate-9-52"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2, 6], [1, 9], [2, 10], [3, 2], [2, 7], [3]]}
    output: [null, null, null, null, null, null, [2]]
  - name: "generate-9-53"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "unfollow", "postTweet", "postTweet", "follow", "postTweet", "getNewsFeed"], args: [[], [1, 14], [2, 9], [2, 1], [1, 2], [2, 1], [2, 11], [1, 2], [1, 0], [1]]}
    output: [null, null, null, null, null, null, null, null, null, [0, 11, 1, 9, 14]]
  - name: "generate-9-54"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "postTweet", "unfollow", "getNewsFeed", "follow", "getNewsFeed"], args: [[], [2, 14], [2, 3], [1, 2], [1, 4], [2, 1], [2], [1, 2], [1]]}
    output: [null, null, null, null, null, null, [3, 14], null, [4, 3, 14]]
  - name: "generate-9-55"
    input: {calls: ["Twitter", "follow", "postTweet", "unfollow", "unfollow", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2, 1], [2, 8], [1, 2], [2, 1], [1, 2], [2, 6], [1, 10], [1]]}
    output: [null, null, null, null, null, null, null, null, [10, 6, 8]]
  - name: "generate-9-56"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "getNewsFeed", "follow", "postTweet", "unfollow", "getNewsFeed"], args: [[], [3, 4], [1, 7], [2, 12], [2], [1, 2], [2, 15], [1, 2], [2]]}
    output: [null, null, null, null, [12], null, null, null, [15, 12]]
  - name: "generate-9-57"
    input: {calls: ["Twitter", "follow", "postTweet", "postTweet", "follow", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [1, 2], [1, 2], [1, 13], [2, 1], [1, 5], [1], [2], [2], [1]]}
    output: [null, null, null, null, null, null, [5, 13, 2], [5, 13, 2], [5, 13, 2], [5, 13, 2]]
  - name: "generate-9-58"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "follow", "postTweet", "follow", "getNewsFeed"], args: [[], [2, 11], [1, 3], [1, 13], [2, 1], [1, 2], [1, 2], [1]]}
    output: [null, null, null, null, null, null, null, [2, 13, 3, 11]]
  - name: "generate-9-59"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [1, 5], [3, 1], [3, 11], [3, 10], [1], [2], [2]]}
    output: [null, null, null, null, null, [5], [], []]
  - name: "generate-9-60"
    input: {calls: ["Twitter", "unfollow", "getNewsFeed", "postTweet", "unfollow", "getNewsFeed"], args: [[], [1, 2], [2], [1, 0], [2, 1], [2]]}
    output: [null, null, [], null, null, []]
  - name: "generate-9-61"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "follow", "unfollow", "getNewsFeed"], args: [[], [1, 6], [1], [3, 16], [3, 5], [2, 2], [1, 2], [1, 2], [3]]}
    output: [null, null, [6], null, null, null, null, null, [5, 16]]
  - name: "generate-9-62"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "follow", "follow", "getNewsFeed"], args: [[], [1], [3, 2], [3, 4], [3, 2], [3, 2], [1]]}
    output: [null, [], null, null, null, null, []]
  - name: "generate-9-63"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "follow", "follow", "postTweet", "getNewsFeed", "follow", "postTweet", "getNewsFeed"], args: [[], [1, 2], [1], [2, 1], [2, 1], [1, 3], [2], [1, 2], [2, 16], [2]]}
    output: [null, null, [], null, null, null, [3], null, null, [16, 3]]
  - name: "generate-9-64"
    input: {calls: ["Twitter", "follow", "follow", "postTweet", "postTweet", "unfollow", "getNewsFeed"], args: [[], [2, 1], [2, 1], [1, 4], [3, 9], [1, 2], [3]]}
    output: [null, null, null, null, null, null, [9]]
  - name: "generate-9-65"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [2], [3, 4], [3, 0], [3, 10], [3], [2]]}
    output: [null, [], null, null, null, [10, 0, 4], []]
  - name: "generate-9-66"
    input: {calls: ["Twitter", "follow", "follow", "postTweet", "follow", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [1, 2], [1, 3], [3, 7], [1, 3], [1, 14], [1, 6], [1, 3], [1]]}
    output: [null, null, null, null, null, null, null, null, [6, 14, 7]]
  - name: "generate-9-67"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "postTweet", "unfollow", "getNewsFeed"], args: [[], [1, 6], [2, 1], [1, 10], [1, 3], [2, 1], [2, 14], [2, 1], [1]]}
    output: [null, null, null, null, null, null, null, null, [3, 10, 6]]
  - name: "generate-9-68"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [1], [1], [2, 1], [2, 12], [2, 5], [2, 0], [1], [2], [2]]}
    output: [null, [], [], null, null, null, null, [], [0, 5, 12, 1], [0, 5, 12, 1]]
  - name: "generate-9-69"
    input: {calls: ["Twitter", "follow", "postTweet", "follow", "postTweet", "follow", "getNewsFeed"], args: [[], [1, 2], [3, 6], [3, 2], [3, 4], [1, 3], [2]]}
    output: [null, null, null, null, null, null, []]
  - name: "generate-9-70"
    input: {calls: ["Twitter", "follow", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [2, 1], [1, 0], [1, 9], [2], [1]]}
    output: [null, null, null, null, [9, 0], [9, 0]]
  - name: "generate-9-71"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "unfollow", "follow", "follow", "getNewsFeed", "postTweet", "follow", "getNewsFeed"], args: [[], [2], [1], [1, 2], [1, 2], [1, 2], [2], [2, 3], [2, 1], [2]]}
    output: [null, [], [], null, null, null, [], null, null, [3]]
  - name: "generate-9-72"
    input: {calls: ["Twitter", "unfollow", "follow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2, 1], [1, 2], [2, 2], [2], [2, 1], [1, 11], [2]]}
    output: [null, null, null, null, [2], null, null, [1, 2]]
  - name: "generate-9-73"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "follow", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1, 3], [1], [1, 18], [2], [1, 2], [2], [2], [2, 15], [2]]}
    output: [null, null, [3], null, [], null, [], [], null, [15]]
  - name: "generate-9-74"
    input: {calls: ["Twitter", "follow", "follow", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1, 2], [3, 2], [3, 10], [1], [1, 2], [2]]}
    output: [null, null, null, null, [], null, []]
  - name: "generate-9-75"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 7], [2], [1, 2], [2, 9], [2, 12], [1]]}
    output: [null, null, [], null, null, null, [2, 7]]
  - name: "generate-9-76"
    input: {calls: ["Twitter", "follow", "postTweet", "postTweet", "follow", "getNewsFeed", "unfollow", "getNewsFeed"], args: [[], [1, 2], [2, 9], [2, 7], [1, 2], [1], [2, 1], [2]]}
    output: [null, null, null, null, null, [7, 9], null, [7, 9]]
  - name: "generate-9-77"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3, 1], [2, 8], [3, 1], [1], [2, 7], [3, 5], [2]]}
    output: [null, null, null, null, [], null, null, [7, 8]]
  - name: "generate-9-78"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 10], [1, 2], [2, 5], [1, 9], [1]]}
    output: [null, null, null, null, null, [9, 5, 10]]
  - name: "generate-9-79"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "unfollow", "unfollow", "getNewsFeed", "getNewsFeed"], args: [[], [3, 6], [1, 4], [1, 3], [1, 2], [3, 1], [2], [1]]}
    output: [null, null, null, null, null, null, [], [3, 4]]
  - name: "generate-9-80"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "unfollow", "getNewsFeed", "getNewsFeed"], args: [[], [3, 6], [1, 0], [2, 1], [3, 5], [2, 3], [2, 3], [1], [1]]}
    output: [null, null, null, null, null, null, null, [0], [0]]
  - name: "generate-9-81"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [3], [2, 13], [3, 11], [1, 7], [2, 1], [3, 2], [3]]}
    output: [null, [], null, null, null, null, null, [1, 11, 13]]
  - name: "generate-9-82"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "getNewsFeed", "postTweet", "follow", "follow", "getNewsFeed"], args: [[], [3], [1], [2], [1, 14], [2, 1], [1, 3], [2]]}
    output: [null, [], [], [], null, null, null, [14]]
  - name: "generate-9-83"
    input: {calls: ["Twitter", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [2, 5], [2, 7], [1], [1, 4], [1]]}
    output: [null, null, null, [], null, [4]]
  - name: "generate-9-84"
    input: {calls: ["Twitter", "follow", "follow", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "unfollow", "getNewsFeed"], args: [[], [1, 2], [1, 2], [1, 15], [2], [2], [2, 13], [2, 1], [2]]}
    output: [null, null, null, null, [], [], null, null, [13]]
  - name: "generate-9-85"
    input: {calls: ["Twitter", "unfollow", "postTweet", "postTweet", "unfollow", "getNewsFeed", "follow", "follow", "postTweet", "getNewsFeed"], args: [[], [2, 3], [2, 7], [3, 18], [3, 2], [3], [3, 2], [2, 3], [2, 1], [1]]}
    output: [null, null, null, null, null, [18], null, null, null, []]
  - name: "generate-9-86"
    input: {calls: ["Twitter", "postTweet", "follow", "getNewsFeed", "follow", "getNewsFeed"], args: [[], [1, 1], [1, 3], [2], [2, 3], [2]]}
    output: [null, null, null, [], null, []]
  - name: "generate-9-87"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "unfollow", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [1, 5], [2, 12], [2, 0], [2, 1], [1], [1], [1]]}
    output: [null, null, null, null, null, [5], [5], [5]]
  - name: "generate-9-88"
    input: {calls: ["Twitter", "unfollow", "getNewsFeed", "postTweet", "follow", "follow", "getNewsFeed", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [2, 1], [2], [2, 0], [2, 1], [2, 1], [2], [1, 6], [1], [1]]}
    output: [null, null, [], null, null, null, [0], null, [6], [6]]
  - name: "generate-9-89"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "follow", "getNewsFeed", "unfollow", "unfollow", "follow", "getNewsFeed"], args: [[], [1, 2], [3], [3, 2], [2], [3, 2], [1, 3], [2, 3], [2]]}
    output: [null, null, [], null, [], null, null, null, []]
  - name: "generate-9-90"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "postTweet", "unfollow", "postTweet", "getNewsFeed"], args: [[], [2, 4], [2, 1], [1, 3], [1, 5], [2, 1], [1, 6], [2]]}
    output: [null, null, null, null, null, null, null, [1, 4]]
  - name: "generate-9-91"
    input: {calls: ["Twitter", "postTweet", "unfollow", "postTweet", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [2, 4], [1, 3], [2, 5], [3, 1], [3], [1]]}
    output: [null, null, null, null, null, [], []]
  - name: "generate-9-92"
    input: {calls: ["Twitter", "postTweet", "unfollow", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2, 11], [2, 1], [2, 1], [1, 6], [3, 2], [1]]}
    output: [null, null, null, null, null, null, [6]]
  - name: "generate-9-93"
    input: {calls: ["Twitter", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2, 9], [3, 0], [1], [3, 7], [1, 14], [3, 5], [2]]}
    output: [null, null, null, [], null, null, null, [9]]
  - name: "generate-9-94"
    input: {calls: ["Twitter", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [2, 8], [3, 10], [1], [1], [3, 6], [3]]}
    output: [null, null, null, [], [], null, [6, 10]]
  - name: "generate-9-95"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "getNewsFeed", "follow", "unfollow", "getNewsFeed"], args: [[], [3, 2], [1, 10], [1, 3], [2], [1, 3], [1, 2], [3]]}
    output: [null, null, null, null, [], null, null, [2]]
  - name: "generate-9-96"
    input: {calls: ["Twitter", "unfollow", "follow", "postTweet", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1, 2], [2, 1], [2, 16], [1, 14], [2, 15], [2], [1, 11], [2]]}
    output: [null, null, null, null, null, null, [15, 14, 16], null, [11, 15, 14, 16]]
  - name: "generate-9-97"
    input: {calls: ["Twitter", "postTweet", "follow", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [2, 9], [2, 1], [1], [1], [1, 11], [2]]}
    output: [null, null, null, [], [], null, [11, 9]]
  - name: "generate-9-98"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [3, 2], [3, 6], [1, 7], [2, 1], [3]]}
    output: [null, null, null, null, null, [6, 2]]
  - name: "generate-9-99"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "unfollow", "unfollow", "getNewsFeed", "getNewsFeed"], args: [[], [1, 7], [1, 2], [1, 4], [2, 1], [2, 1], [2], [2]]}
    output: [null, null, null, null, null, null, [], []]
  - name: "generate-9-100"
    input: {calls: ["Twitter", "postTweet", "unfollow", "postTweet", "unfollow", "postTweet", "getNewsFeed"], args: [[], [1, 7], [3, 1], [2, 2], [2, 1], [3, 11], [1]]}
    output: [null, null, null, null, null, null, [7]]
  - name: "generate-9-101"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [1], [1, 7], [2, 4], [2], [3]]}
    output: [null, [], null, null, [4], []]
  - name: "generate-9-102"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "unfollow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2], [3, 3], [2, 3], [3, 5], [3, 7], [3]]}
    output: [null, [], null, null, null, null, [7, 5, 3]]
  - name: "generate-9-103"
    input: {calls: ["Twitter", "postTweet", "postTweet", "getNewsFeed", "follow", "postTweet", "getNewsFeed"], args: [[], [1, 9], [1, 3], [2], [3, 2], [2, 4], [3]]}
    output: [null, null, null, [], null, null, [4]]
  - name: "generate-9-104"
    input: {calls: ["Twitter", "getNewsFeed", "follow", "postTweet", "unfollow", "postTweet", "follow", "getNewsFeed"], args: [[], [2], [2, 3], [2, 0], [1, 3], [3, 11], [1, 3], [2]]}
    output: [null, [], null, null, null, null, null, [11, 0]]
  - name: "generate-9-105"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [1, 2], [1], [2, 7], [1], [1, 13], [2], [2, 1], [1], [2]]}
    output: [null, null, [], null, [7], null, [7], null, [13, 7], [13, 7]]
  - name: "generate-9-106"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [1, 2], [2, 9], [1, 12], [3, 1], [3], [2]]}
    output: [null, null, null, null, null, [1], [9]]
  - name: "generate-9-107"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "follow", "postTweet", "getNewsFeed"], args: [[], [1, 6], [2], [2, 1], [1, 10], [2]]}
    output: [null, null, [], null, null, [10, 6]]
  - name: "generate-9-108"
    input: {calls: ["Twitter", "getNewsFeed", "unfollow", "postTweet", "follow", "follow", "getNewsFeed", "follow", "postTweet", "getNewsFeed"], args: [[], [1], [1, 2], [3, 5], [3, 1], [1, 3], [2], [1, 2], [1, 1], [2]]}
    output: [null, [], null, null, null, null, [], null, null, []]
  - name: "generate-9-109"
    input: {calls: ["Twitter", "unfollow", "postTweet", "follow", "follow", "postTweet", "getNewsFeed"], args: [[], [1, 2], [2, 3], [1, 2], [1, 2], [1, 9], [2]]}
    output: [null, null, null, null, null, null, [3]]
  - name: "generate-9-110"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "unfollow", "postTweet", "follow", "postTweet", "getNewsFeed"], args: [[], [1, 6], [3], [3, 2], [2, 14], [2, 3], [2, 8], [3]]}
    output: [null, null, [], null, null, null, null, []]
  - name: "generate-9-111"
    input: {calls: ["Twitter", "unfollow", "follow", "follow", "postTweet", "postTweet", "unfollow", "getNewsFeed", "follow", "getNewsFeed"], args: [[], [1, 2], [1, 2], [1, 2], [2, 16], [2, 17], [2, 1], [2], [2, 1], [1]]}
    output: [null, null, null, null, null, null, null, [17, 16], null, [17, 16]]
  - name: "generate-9-112"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "follow", "postTweet", "follow", "getNewsFeed", "follow", "postTweet", "getNewsFeed"], args: [[], [1, 1], [1], [2, 1], [3, 18], [1, 3], [2], [3, 1], [2, 3], [3]]}
    output: [null, null, [1], null, null, null, [1], null, null, [18, 1]]
  - name: "generate-9-113"
    input: {calls: ["Twitter", "follow", "postTweet", "follow", "getNewsFeed", "follow", "getNewsFeed"], args: [[], [1, 3], [1, 1], [2, 1], [2], [1, 2], [1]]}
    output: [null, null, null, null, [1], null, [1]]
  - name: "generate-9-114"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "unfollow", "unfollow", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [3, 6], [1], [2, 3], [1, 3], [3, 2], [1], [3]]}
    output: [null, null, [], null, null, null, [], [6]]
  - name: "generate-9-115"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [1, 10], [1, 2], [2, 0], [1], [2]]}
    output: [null, null, null, null, [0, 10], [0]]
  - name: "generate-9-116"
    input: {calls: ["Twitter", "follow", "follow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [1, 2], [1, 2], [1, 1], [1], [1, 12], [1, 17], [2, 5], [1], [2]]}
    output: [null, null, null, null, [1], null, null, null, [5, 17, 12, 1], [5]]
  - name: "generate-9-117"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2], [1, 9], [2, 4], [1, 7], [1, 0], [1]]}
    output: [null, [], null, null, null, null, [0, 7, 9]]
  - name: "generate-9-118"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "getNewsFeed", "postTweet", "follow", "postTweet", "unfollow", "getNewsFeed"], args: [[], [2, 16], [3, 1], [2, 5], [2], [1, 18], [1, 2], [3, 1], [2, 1], [3]]}
    output: [null, null, null, null, [5, 16], null, null, null, null, [1, 18]]
  - name: "generate-9-119"
    input: {calls: ["Twitter", "postTweet", "follow", "follow", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [2, 0], [1, 2], [1, 2], [1, 4], [2, 6], [1, 15], [1, 2], [1]]}
    output: [null, null, null, null, null, null, null, null, [15, 6, 4, 0]]
  - name: "generate-9-120"
    input: {calls: ["Twitter", "postTweet", "postTweet", "unfollow", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [3, 5], [2, 9], [2, 3], [3, 10], [1, 4], [2, 1], [2, 3], [3]]}
    output: [null, null, null, null, null, null, null, null, [10, 5]]
  - name: "generate-9-121"
    input: {calls: ["Twitter", "follow", "follow", "unfollow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3, 1], [3, 1], [3, 2], [2, 8], [1, 2], [1]]}
    output: [null, null, null, null, null, null, [2]]
  - name: "generate-9-122"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "unfollow", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [3, 11], [2], [3, 2], [2], [3, 1], [3, 14], [1], [1]]}
    output: [null, null, [], null, [], null, null, [], []]
  - name: "generate-9-123"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [2, 5], [1, 2], [1, 15], [2, 14], [2, 1], [1], [2, 3], [2]]}
    output: [null, null, null, null, null, null, [1, 14, 15, 5], null, [3, 1, 14, 5]]
  - name: "generate-9-124"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "unfollow", "postTweet", "follow", "follow", "getNewsFeed"], args: [[], [1], [2], [1, 2], [2, 7], [2, 1], [1, 2], [2]]}
    output: [null, [], [], null, null, null, null, [7]]
  - name: "generate-9-125"
    input: {calls: ["Twitter", "follow", "follow", "unfollow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 2], [2, 1], [2, 1], [1, 9], [1, 12], [1]]}
    output: [null, null, null, null, null, null, [12, 9]]
  - name: "generate-9-126"
    input: {calls: ["Twitter", "unfollow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "unfollow", "follow", "getNewsFeed"], args: [[], [2, 1], [2, 0], [2, 14], [2], [1, 9], [1, 2], [2, 1], [1]]}
    output: [null, null, null, null, [14, 0], null, null, null, [9]]
  - name: "generate-9-127"
    input: {calls: ["Twitter", "unfollow", "postTweet", "getNewsFeed", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 2], [2, 0], [2], [1, 2], [2, 3], [2, 6], [3, 7], [2]]}
    output: [null, null, null, [0], null, null, null, null, [7, 6, 0]]
  - name: "generate-9-128"
    input: {calls: ["Twitter", "follow", "follow", "follow", "unfollow", "getNewsFeed"], args: [[], [1, 2], [1, 2], [2, 1], [2, 1], [1]]}
    output: [null, null, null, null, null, []]
  - name: "generate-9-129"
    input: {calls: ["Twitter", "postTweet", "follow", "follow", "postTweet", "follow", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [2, 2], [2, 1], [1, 2], [2, 16], [1, 2], [2, 1], [1], [2]]}
    output: [null, null, null, null, null, null, null, [1, 16, 2], [1, 16, 2]]
  - name: "generate-9-130"
    input: {calls: ["Twitter", "getNewsFeed", "unfollow", "follow", "follow", "getNewsFeed"], args: [[], [1], [1, 2], [1, 2], [2, 1], [2]]}
    output: [null, [], null, null, null, []]
  - name: "generate-20-1"
    input: {calls: ["Twitter", "postTweet", "follow", "follow", "getNewsFeed", "unfollow", "follow", "postTweet", "follow", "getNewsFeed", "follow", "getNewsFeed"], args: [[], [2, 21], [2, 1], [1, 2], [2], [1, 2], [1, 2], [1, 8], [1, 2], [1], [1, 2], [1]]}
    output: [null, null, null, null, [21], null, null, null, null, [8, 21], null, [8, 21]]
  - name: "generate-20-2"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "follow", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed", "unfollow", "follow", "getNewsFeed", "getNewsFeed", "getNewsFeed", "postTweet", "unfollow", "follow", "postTweet", "postTweet", "unfollow", "getNewsFeed"], args: [[], [2, 13], [2, 23], [2, 1], [2, 1], [1], [1], [1, 18], [1], [2, 1], [2, 1], [1], [1], [2], [1, 20], [1, 2], [1, 2], [1, 14], [1, 39], [2, 1], [1]]}
    output: [null, null, null, null, null, [], [], null, [18], null, null, [18], [18], [18, 23, 13], null, null, null, null, null, null, [39, 14, 20, 18, 23, 13]]
  - name: "generate-20-3"
    input: {calls: ["Twitter", "postTweet", "unfollow", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "unfollow", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1, 4], [2, 1], [2], [1, 6], [2, 26], [2], [1], [1, 27], [1, 2], [2, 28], [2, 21], [2], [1], [2, 1], [1]]}
    output: [null, null, null, [], null, null, [26], [6, 4], null, null, null, null, [21, 28, 26], [27, 6, 4], null, [27, 6, 4]]
  - name: "generate-20-4"
    input: {calls: ["Twitter", "follow", "postTweet", "follow", "getNewsFeed", "getNewsFeed", "follow", "follow", "getNewsFeed", "getNewsFeed", "follow", "follow", "unfollow", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [3, 2], [2, 6], [2, 1], [3], [1], [1, 3], [1, 3], [1], [3], [1, 3], [2, 1], [3, 2], [1], [2, 27], [2]]}
    output: [null, null, null, null, [6], [], null, null, [], [6], null, null, null, [], null, [27, 6]]
  - name: "generate-20-5"
    input: {calls: ["Twitter", "follow", "unfollow", "getNewsFeed", "postTweet", "postTweet", "unfollow", "getNewsFeed", "getNewsFeed", "postTweet", "follow", "postTweet", "postTweet", "unfollow", "getNewsFeed", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [1, 2], [2, 1], [2], [1, 19], [2, 11], [2, 1], [2], [2], [1, 3], [1, 2], [1, 0], [2, 38], [2, 1], [1], [2, 12], [1], [1], [1], [2]]}
    output: [null, null, null, [], null, null, null, [11], [11], null, null, null, null, null, [38, 0, 3, 11, 19], null, [12, 38, 0, 3, 11, 19], [12, 38, 0, 3, 11, 19], [12, 38, 0, 3, 11, 19], [12, 38, 11]]
  - name: "generate-20-6"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "follow", "getNewsFeed", "getNewsFeed", "getNewsFeed", "follow", "getNewsFeed", "getNewsFeed", "postTweet", "follow", "getNewsFeed"], args: [[], [3], [3, 26], [2, 2], [2, 1], [3], [1], [3], [3, 1], [1], [1], [3, 22], [1, 2], [2]]}
    output: [null, [], null, null, null, [26], [], [26], null, [], [], null, null, [2]]
  - name: "generate-20-7"
    input: {calls: ["Twitter", "postTweet", "unfollow", "postTweet", "postTweet", "getNewsFeed", "follow", "follow", "unfollow", "unfollow", "follow", "getNewsFeed", "follow", "getNewsFeed", "getNewsFeed", "postTweet", "unfollow", "postTweet", "follow", "getNewsFeed"], args: [[], [3, 14], [3, 1], [2, 4], [1, 8], [3], [2, 3], [3, 1], [2, 3], [3, 1], [2, 3], [3], [2, 3], [3], [2], [2, 36], [3, 1], [2, 25], [2, 1], [1]]}
    output: [null, null, null, null, null, [14], null, null, null, null, null, [14], null, [14], [4, 14], null, null, null, null, [8]]
  - name: "generate-20-8"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "follow", "getNewsFeed", "postTweet", "follow", "follow", "getNewsFeed", "getNewsFeed", "follow", "follow", "unfollow", "getNewsFeed", "getNewsFeed"], args: [[], [1], [2], [1, 2], [1], [1, 22], [1, 2], [2, 1], [2], [2], [2, 1], [2, 1], [1, 2], [1], [1]]}
    output: [null, [], [], null, [], null, null, null, [22], [22], null, null, null, [22], [22]]
  - name: "generate-20-9"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 27], [2], [3, 2], [1, 7], [2, 34], [1], [3], [1, 3], [1, 1], [1], [2, 39], [2, 14], [2], [2], [1, 22], [1, 3], [3, 12], [2, 21], [3, 11], [3]]}
    output: [null, null, [], null, null, null, [7, 27], [2], null, null, [1, 7, 2, 27], null, null, [14, 39, 34], [14, 39, 34], null, null, null, null, null, [11, 12, 2]]
  - name: "generate-20-10"
    input: {calls: ["Twitter", "getNewsFeed", "follow", "follow", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "follow", "unfollow", "postTweet", "follow", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [2], [3, 2], [2, 3], [1, 1], [1], [2], [2, 4], [3, 30], [2, 1], [1, 16], [2, 6], [2, 9], [2, 1], [3, 2], [1, 13], [2, 1], [2, 40], [2], [1, 27], [2]]}
    output: [null, [], null, null, null, [1], [], null, null, null, null, null, null, null, null, null, null, null, [40, 13, 9, 6, 16, 30, 4, 1], null, [27, 40, 13, 9, 6, 16, 30, 4, 1]]
  - name: "generate-20-11"
    input: {calls: ["Twitter", "postTweet", "postTweet", "getNewsFeed", "follow", "postTweet", "postTweet", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "follow", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 9], [1, 0], [1], [2, 1], [2, 7], [1, 27], [2], [1, 2], [1, 24], [2], [2, 1], [2], [1], [1, 20], [1, 2], [1, 14], [2, 10], [1]]}
    output: [null, null, null, [0, 9], null, null, null, [27, 7, 0, 9], null, null, [24, 27, 7, 0, 9], null, [24, 27, 7, 0, 9], [24, 27, 7, 0, 9], null, null, null, null, [10, 14, 2, 20, 24, 27, 7, 0, 9]]
  - name: "generate-20-12"
    input: {calls: ["Twitter", "unfollow", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "follow", "postTweet", "unfollow", "follow", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [1, 2], [1], [1], [1, 9], [2, 4], [1, 2], [1, 28], [1, 2], [1, 2], [2], [1, 2], [2, 27], [2], [2]]}
    output: [null, null, [], [], null, null, null, null, null, null, [4], null, null, [27, 4], [27, 4]]
  - name: "generate-20-13"
    input: {calls: ["Twitter", "follow", "postTweet", "getNewsFeed", "follow", "follow", "postTweet", "getNewsFeed", "postTweet", "unfollow", "postTweet", "follow", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "postTweet", "postTweet", "unfollow", "getNewsFeed"], args: [[], [1, 2], [1, 7], [2], [2, 1], [2, 1], [1, 24], [2], [2, 8], [2, 1], [2, 20], [2, 1], [1, 9], [1], [1, 5], [2], [1, 2], [2, 21], [2, 1], [2]]}
    output: [null, null, null, [], null, null, null, [24, 7], null, null, null, null, null, [9, 20, 8, 24, 7], null, [5, 9, 20, 8, 24, 7], null, null, null, [21, 20, 8]]
  - name: "generate-20-14"
    input: {calls: ["Twitter", "follow", "postTweet", "postTweet", "postTweet", "postTweet", "unfollow", "getNewsFeed", "getNewsFeed", "unfollow", "follow", "unfollow", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 2], [3, 20], [2, 19], [2, 13], [3, 9], [1, 3], [2], [2], [1, 2], [3, 2], [1, 3], [3, 27], [3, 5], [1, 3], [1, 11], [3, 32], [3, 35], [2]]}
    output: [null, null, null, null, null, null, null, [13, 19], [13, 19], null, null, null, null, null, null, null, null, null, [13, 19]]
  - name: "generate-20-15"
    input: {calls: ["Twitter", "follow", "postTweet", "postTweet", "unfollow", "unfollow", "postTweet", "unfollow", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2, 3], [3, 9], [3, 21], [1, 2], [1, 2], [2, 19], [2, 1], [1, 12], [1, 0], [2, 7], [2, 24], [2]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, [24, 7, 19, 21, 9]]
  - name: "generate-20-16"
    input: {calls: ["Twitter", "follow", "unfollow", "getNewsFeed", "postTweet", "postTweet", "follow", "follow", "postTweet", "follow", "postTweet", "postTweet", "unfollow", "unfollow", "follow", "postTweet", "getNewsFeed", "follow", "postTweet", "getNewsFeed"], args: [[], [1, 2], [1, 2], [1], [2, 11], [2, 3], [2, 1], [2, 1], [2, 30], [2, 1], [2, 25], [1, 2], [2, 1], [2, 1], [2, 1], [2, 22], [1], [2, 1], [2, 29], [2]]}
    output: [null, null, null, [], null, null, null, null, null, null, null, null, null, null, null, null, [2], null, null, [29, 22, 2, 25, 30, 3, 11]]
  - name: "generate-20-17"
    input: {calls: ["Twitter", "follow", "postTweet", "postTweet", "postTweet", "getNewsFeed", "follow", "postTweet", "unfollow", "follow", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed", "follow", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [3, 1], [1, 12], [2, 23], [3, 3], [2], [3, 1], [3, 2], [2, 3], [2, 3], [3, 5], [1, 8], [2, 9], [3, 2], [2], [1, 3], [1, 3], [1], [3]]}
    output: [null, null, null, null, null, [23], null, null, null, null, null, null, null, null, [9, 5, 2, 3, 23], null, null, [8, 5, 2, 3, 12], [9, 8, 5, 2, 3, 23, 12]]
  - name: "generate-20-18"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "unfollow", "getNewsFeed"], args: [[], [1], [3, 6], [2, 16], [1], [3], [2, 1], [1, 15], [1], [1, 26], [2, 11], [1, 7], [3, 19], [3, 2], [1]]}
    output: [null, [], null, null, [], [6], null, null, [15], null, null, null, null, null, [7, 26, 15]]
  - name: "generate-20-19"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "postTweet", "follow", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 13], [1, 25], [2, 16], [2], [1, 21], [2], [1, 34], [2, 17], [2], [1, 22], [1, 2], [1, 36], [2], [1], [2], [2, 29], [1, 19], [1]]}
    output: [null, null, null, null, [16], null, [16], null, null, [17, 16], null, null, null, [17, 16], [36, 22, 17, 34, 21, 16, 25, 13], [17, 16], null, null, [19, 29, 36, 22, 17, 34, 21, 16, 25, 13]]
  - name: "generate-20-20"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "postTweet", "follow", "getNewsFeed", "follow", "postTweet", "postTweet", "follow", "follow", "getNewsFeed", "postTweet", "getNewsFeed", "postTweet", "follow", "getNewsFeed"], args: [[], [1], [2], [2, 8], [2, 1], [1], [2, 3], [3, 2], [2, 22], [3, 2], [1, 2], [3], [1, 30], [1], [3, 27], [1, 2], [3]]}
    output: [null, [], [], null, null, [], null, null, null, null, null, [22, 2, 8], null, [30, 22, 8], null, null, [27, 22, 2, 8]]
  - name: "generate-20-21"
    input: {calls: ["Twitter", "postTweet", "unfollow", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "postTweet", "unfollow", "postTweet", "postTweet", "postTweet", "postTweet", "unfollow", "follow", "postTweet", "getNewsFeed"], args: [[], [2, 30], [1, 2], [1, 31], [1, 27], [1, 21], [1, 3], [2, 29], [1, 16], [2, 1], [2, 33], [2, 1], [2, 19], [2, 24], [2, 34], [2, 35], [2, 1], [1, 2], [2, 14], [1]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, [14, 35, 34, 24, 19, 33, 16, 29, 3, 21]]
  - name: "generate-20-22"
    input: {calls: ["Twitter", "unfollow", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "follow", "follow", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3, 1], [1, 4], [2, 27], [1, 14], [3, 15], [2], [3, 2], [2, 3], [2, 12], [2, 17], [1, 10], [1, 11], [3, 1], [2, 2], [1, 5], [1]]}
    output: [null, null, null, null, null, null, [27], null, null, null, null, null, null, null, null, null, [5, 11, 10, 14, 4]]
  - name: "generate-20-23"
    input: {calls: ["Twitter", "getNewsFeed", "follow", "postTweet", "postTweet", "follow", "postTweet", "follow", "getNewsFeed", "follow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1], [3, 1], [2, 3], [2, 14], [2, 3], [1, 15], [1, 2], [1], [3, 2], [2, 21], [3, 2], [3], [3, 9], [2]]}
    output: [null, [], null, null, null, null, null, null, [15, 14, 3], null, null, null, [2, 21, 15, 14, 3], null, [9, 2, 21, 14, 3]]
  - name: "generate-20-24"
    input: {calls: ["Twitter", "unfollow", "unfollow", "getNewsFeed", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "unfollow", "postTweet", "postTweet", "follow", "getNewsFeed", "getNewsFeed", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1, 2], [1, 2], [2], [1], [1, 2], [1, 25], [2], [1, 0], [2, 7], [1, 2], [2, 35], [2, 31], [1, 2], [2], [1], [1], [2], [1, 17], [1]]}
    output: [null, null, null, [], [], null, null, [], null, null, null, null, null, null, [31, 35, 7], [31, 35, 7, 0, 25], [31, 35, 7, 0, 25], [31, 35, 7], null, [17, 31, 35, 7, 0, 25]]
  - name: "generate-20-25"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "postTweet", "follow", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "follow", "getNewsFeed", "getNewsFeed", "postTweet", "unfollow", "follow", "follow", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [2, 28], [1, 2], [2, 34], [1, 26], [1, 2], [1, 39], [2], [3, 24], [3], [1, 2], [3], [3], [1, 14], [3, 1], [2, 3], [2, 1], [3, 33], [3, 10], [1, 2], [1]]}
    output: [null, null, null, null, null, null, null, [34, 28], null, [24], null, [24], [24], null, null, null, null, null, null, null, [14, 39, 26, 34, 28]]
  - name: "generate-20-26"
    input: {calls: ["Twitter", "follow", "postTweet", "follow", "follow", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed", "unfollow", "follow", "postTweet", "getNewsFeed"], args: [[], [2, 1], [1, 19], [1, 2], [2, 1], [2, 25], [1, 20], [1, 2], [2], [1], [1], [1, 2], [2, 1], [1, 17], [1]]}
    output: [null, null, null, null, null, null, null, null, [2, 20, 25, 19], [2, 20, 25, 19], [2, 20, 25, 19], null, null, null, [17, 2, 20, 19]]
  - name: "generate-20-27"
    input: {calls: ["Twitter", "postTweet", "follow", "follow", "postTweet", "postTweet", "postTweet", "getNewsFeed", "postTweet", "follow", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 25], [2, 1], [1, 2], [2, 14], [3, 24], [3, 3], [1], [2, 1], [3, 1], [2, 20], [2, 3], [2, 5], [3, 12], [1]]}
    output: [null, null, null, null, null, null, null, [14, 25], null, null, null, null, null, null, [5, 20, 1, 14, 25]]
  - name: "generate-20-28"
    input: {calls: ["Twitter", "postTweet", "unfollow", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "postTweet", "unfollow", "unfollow", "follow", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [1, 5], [2, 1], [1, 8], [2, 1], [2, 13], [1, 14], [1, 17], [2, 21], [1, 23], [1], [1, 4], [2, 1], [1, 2], [1, 2], [1, 36], [2, 15], [1, 2], [1]]}
    output: [null, null, null, null, null, null, null, null, null, null, [23, 17, 14, 8, 5], null, null, null, null, null, null, null, [15, 36, 4, 23, 21, 17, 14, 13, 8, 5]]
  - name: "generate-20-29"
    input: {calls: ["Twitter", "postTweet", "unfollow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [1, 8], [2, 1], [2, 24], [2, 18], [2], [2, 16], [1, 15], [2, 1], [1, 14], [2, 29], [2, 4], [2, 23], [2, 26], [2, 11], [2, 1], [1]]}
    output: [null, null, null, null, null, [18, 24], null, null, null, null, null, null, null, null, null, null, [14, 15, 8]]
  - name: "generate-20-30"
    input: {calls: ["Twitter", "follow", "postTweet", "follow", "follow", "getNewsFeed", "getNewsFeed", "getNewsFeed", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [1, 2], [2, 3], [2, 1], [1, 2], [1], [2], [2], [2, 1], [2], [2]]}
    output: [null, null, null, null, null, [3], [3], [3], null, [3], [3]]
  - name: "generate-20-31"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "postTweet", "unfollow", "getNewsFeed", "postTweet", "unfollow", "follow", "follow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3], [2], [1, 8], [3, 2], [3], [3, 12], [2, 1], [1, 2], [1, 3], [2, 29], [2], [3, 5], [1, 25], [1, 11], [3]]}
    output: [null, [], [], null, null, [], null, null, null, null, null, [29], null, null, null, [5, 12]]
  - name: "generate-20-32"
    input: {calls: ["Twitter", "unfollow", "unfollow", "postTweet", "postTweet", "unfollow", "follow", "follow", "getNewsFeed", "postTweet", "postTweet", "unfollow", "getNewsFeed"], args: [[], [1, 2], [1, 2], [1, 4], [1, 12], [1, 2], [1, 2], [1, 2], [2], [1, 14], [2, 21], [2, 1], [2]]}
    output: [null, null, null, null, null, null, null, null, [], null, null, null, [21]]
  - name: "generate-20-33"
    input: {calls: ["Twitter", "unfollow", "postTweet", "postTweet", "postTweet", "postTweet", "unfollow", "postTweet", "postTweet", "getNewsFeed", "unfollow", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 2], [1, 6], [1, 23], [1, 24], [1, 26], [1, 2], [2, 13], [2, 0], [2], [2, 1], [2, 25], [1, 14], [2, 5], [2]]}
    output: [null, null, null, null, null, null, null, null, null, [0, 13], null, null, null, null, [5, 25, 0, 13]]
  - name: "generate-20-34"
    input: {calls: ["Twitter", "unfollow", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [3, 1], [3, 19], [3, 15], [1, 0], [1, 11], [3], [1, 3], [1, 20], [2], [1]]}
    output: [null, null, null, null, null, null, [15, 19], null, null, [], [20, 11, 0, 15, 19]]
  - name: "generate-20-35"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2, 17], [2, 16], [2, 22], [2, 1], [2], [2, 7], [2, 21], [1, 12], [2, 23], [2, 4], [2, 11], [1]]}
    output: [null, null, null, null, null, [22, 16, 17], null, null, null, null, null, null, [12]]
  - name: "generate-20-36"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 2], [3], [2, 34], [1, 16], [1, 2], [3, 31], [3, 7], [3, 13], [2], [2], [3, 10], [1], [2, 6], [3, 14], [1, 36], [3, 30], [1, 8], [3]]}
    output: [null, null, [], null, null, null, null, null, null, [34], [34], null, [2, 16, 34], null, null, null, null, null, [30, 14, 10, 13, 7, 31]]
  - name: "generate-20-37"
    input: {calls: ["Twitter", "getNewsFeed", "follow", "getNewsFeed", "postTweet", "unfollow", "getNewsFeed", "getNewsFeed", "follow", "getNewsFeed", "follow", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2], [2, 1], [1], [1, 0], [1, 2], [1], [2], [2, 1], [1], [2, 1], [1, 2], [1, 4], [2, 26], [1]]}
    output: [null, [], null, [], null, null, [0], [0], null, [0], null, null, null, null, [26, 4, 0]]
  - name: "generate-20-38"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3], [1, 6], [1, 10], [1], [1], [3, 2], [3, 8], [3], [3, 12], [2, 21], [1, 5], [3, 25], [2]]}
    output: [null, [], null, null, [10, 6], [10, 6], null, null, [8], null, null, null, null, [21]]
  - name: "generate-20-39"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "follow", "unfollow", "postTweet", "follow", "postTweet", "follow", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [3], [2, 1], [2, 19], [2, 25], [3, 13], [1], [2, 3], [2, 3], [1, 30], [1, 2], [3, 23], [1, 2], [2, 28], [2], [2]]}
    output: [null, [], null, null, null, null, [], null, null, null, null, null, null, null, [28, 25, 19, 1], [28, 25, 19, 1]]
  - name: "generate-20-40"
    input: {calls: ["Twitter", "getNewsFeed", "follow", "getNewsFeed", "postTweet", "follow", "getNewsFeed", "unfollow", "follow", "postTweet", "postTweet", "postTweet", "unfollow", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [3], [2, 1], [3], [2, 27], [1, 2], [2], [3, 2], [2, 3], [1, 15], [1, 6], [2, 0], [2, 3], [3, 25], [1], [1, 8], [2], [1]]}
    output: [null, [], null, [], null, null, [27], null, null, null, null, null, null, null, [0, 6, 15, 27], null, [8, 0, 6, 15, 27], [8, 0, 6, 15, 27]]
  - name: "generate-20-41"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "unfollow", "postTweet", "postTweet", "postTweet", "follow", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "unfollow", "getNewsFeed", "follow", "getNewsFeed"], args: [[], [1, 9], [2, 14], [1, 22], [1, 2], [2, 31], [1, 19], [2, 32], [2, 1], [2, 5], [1], [2], [2, 26], [1, 2], [2], [1, 2], [2]]}
    output: [null, null, null, null, null, null, null, null, null, null, [19, 22, 9], [5, 32, 19, 31, 22, 14, 9], null, null, [26, 5, 32, 19, 31, 22, 14, 9], null, [26, 5, 32, 19, 31, 22, 14, 9]]
  - name: "generate-20-42"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "postTweet", "unfollow", "follow", "getNewsFeed", "postTweet", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2, 12], [1, 20], [1, 24], [1, 25], [1, 2], [1, 2], [1], [1, 27], [2, 28], [2, 22], [2], [1, 5], [2], [1, 19], [2, 29], [1, 2], [1, 1], [1, 34], [1]]}
    output: [null, null, null, null, null, null, null, [25, 24, 20, 12], null, null, null, [22, 28, 12], null, [22, 28, 12], null, null, null, null, null, [34, 1, 29, 19, 5, 22, 28, 27, 25, 24]]
  - name: "generate-20-43"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "unfollow", "postTweet", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "unfollow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [2], [2, 6], [1, 2], [1, 20], [1], [1, 2], [2, 27], [2], [1, 2], [1, 14], [2], [1, 9], [2, 7], [2], [2, 0], [1]]}
    output: [null, [], null, null, null, [20], null, null, [27, 6], null, null, [27, 6], null, null, [7, 27, 6], null, [9, 14, 20]]
  - name: "generate-20-44"
    input: {calls: ["Twitter", "unfollow", "getNewsFeed", "follow", "getNewsFeed", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "unfollow", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [3, 2], [2], [3, 1], [3], [1, 26], [1, 3], [2, 33], [3, 24], [3, 7], [1, 2], [3, 23], [1, 30], [2, 3], [3, 25], [3, 2], [2], [2]]}
    output: [null, null, [], null, [], null, null, null, null, null, null, null, null, null, null, null, [2, 25, 23, 7, 24, 33], [2, 25, 23, 7, 24, 33]]
  - name: "generate-20-45"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "follow", "postTweet", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "follow", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [2, 6], [1, 26], [3, 34], [1], [3, 10], [1], [1, 2], [3, 35], [2, 33], [3, 7], [3], [3, 36], [2, 22], [3, 27], [1, 2], [1, 0], [2], [3]]}
    output: [null, null, null, null, [26], null, [26], null, null, null, null, [7, 35, 10, 34], null, null, null, null, null, [22, 33, 6], [27, 36, 7, 35, 10, 34]]
  - name: "generate-20-46"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "follow", "follow", "follow", "getNewsFeed", "follow", "postTweet", "follow", "getNewsFeed"], args: [[], [1, 30], [1, 21], [2, 1], [1, 31], [2, 37], [1, 23], [1], [2], [2, 3], [2, 24], [1], [1, 2], [2, 1], [1, 2], [2], [2, 1], [1, 10], [2, 1], [1]]}
    output: [null, null, null, null, null, null, null, [23, 31, 21, 30], [23, 37, 31, 21, 30], null, null, [23, 31, 21, 30], null, null, null, [24, 3, 23, 37, 31, 21, 30], null, null, null, [10, 24, 3, 23, 37, 31, 21, 30]]
  - name: "generate-20-47"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "postTweet", "postTweet", "follow", "follow", "follow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1], [2, 19], [1, 17], [1, 12], [2, 1], [2, 1], [1, 2], [1, 23], [2, 15], [2], [2, 10], [2, 22], [1]]}
    output: [null, [], null, null, null, null, null, null, null, null, [15, 23, 12, 17, 19], null, null, [22, 10, 15, 23, 12, 17, 19]]
  - name: "generate-20-48"
    input: {calls: ["Twitter", "unfollow", "getNewsFeed", "follow", "follow", "follow", "unfollow", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed"], args: [[], [1, 3], [3], [2, 3], [1, 3], [3, 2], [3, 2], [3], [1], [3, 5], [3], [3, 22], [2]]}
    output: [null, null, [], null, null, null, null, [], [], null, [5], null, [22, 5]]
  - name: "generate-20-49"
    input: {calls: ["Twitter", "follow", "postTweet", "follow", "follow", "follow", "postTweet", "follow", "getNewsFeed", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [2, 1], [1, 11], [1, 2], [2, 1], [1, 2], [1, 1], [1, 2], [1], [1, 22], [2], [1]]}
    output: [null, null, null, null, null, null, null, null, [1, 11], null, [22, 1, 11], [22, 1, 11]]
  - name: "generate-20-50"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "unfollow", "follow", "follow", "postTweet", "postTweet", "unfollow", "getNewsFeed", "getNewsFeed", "follow", "postTweet", "postTweet", "getNewsFeed", "follow", "follow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 28], [1, 6], [2, 7], [1, 2], [3, 1], [3, 2], [1, 29], [3, 5], [2, 3], [1], [1], [1, 3], [1, 10], [1, 36], [3], [3, 2], [3, 2], [3, 20], [3, 1], [1]]}
    output: [null, null, null, null, null, null, null, null, null, null, [29, 6, 28], [29, 6, 28], null, null, null, [36, 10, 5, 29, 7, 6, 28], null, null, null, null, [1, 20, 36, 10, 5, 29, 6, 28]]
  - name: "generate-20-51"
    input: {calls: ["Twitter", "follow", "follow", "postTweet", "follow", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "follow", "follow", "unfollow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "unfollow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 2], [2, 3], [2, 16], [2, 1], [1], [2], [2, 15], [3, 21], [1, 3], [1, 3], [3, 2], [3, 3], [1, 0], [3], [1, 37], [3, 1], [2, 20], [2, 35], [3]]}
    output: [null, null, null, null, null, [16], [16], null, null, null, null, null, null, null, [3, 21], null, null, null, null, [3, 21]]
  - name: "generate-20-52"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed", "getNewsFeed"], args: [[], [2, 15], [1, 18], [2, 21], [2], [1, 14], [1, 6], [2, 2], [1, 19], [1, 2], [1], [2]]}
    output: [null, null, null, null, [21, 15], null, null, null, null, null, [19, 2, 6, 14, 21, 18, 15], [2, 21, 15]]
  - name: "generate-20-53"
    input: {calls: ["Twitter", "postTweet", "follow", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [1, 18], [2, 1], [2], [1, 2], [1, 20], [2], [1, 19], [1], [2], [1]]}
    output: [null, null, null, [18], null, null, [20, 18], null, [19, 20, 18], [19, 20, 18], [19, 20, 18]]
  - name: "generate-20-54"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "unfollow", "postTweet", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "unfollow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1], [1, 15], [1, 2], [1, 31], [1, 19], [2, 13], [2, 1], [2, 9], [2, 21], [1, 22], [1, 32], [2, 1], [1], [2, 1], [1, 2], [1, 25], [1]]}
    output: [null, [], null, null, null, null, null, null, null, null, null, null, null, [32, 22, 19, 31, 15], null, null, null, [25, 2, 32, 22, 19, 31, 15]]
  - name: "generate-20-55"
    input: {calls: ["Twitter", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "unfollow", "postTweet", "postTweet", "postTweet", "unfollow", "follow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed"], args: [[], [1, 10], [1, 4], [3], [3, 18], [2, 1], [1, 40], [2, 8], [1], [1], [3, 1], [1, 35], [1, 14], [2, 12], [1, 2], [3, 1], [3, 24], [2], [1, 38], [1, 17], [2]]}
    output: [null, null, null, [], null, null, null, null, [40, 4, 10], [40, 4, 10], null, null, null, null, null, null, null, [12, 8, 1], null, null, [12, 8, 1]]
  - name: "generate-20-56"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [1, 25], [1, 12], [2, 1], [1, 14], [1], [2], [1], [1, 23], [2, 1], [2, 19], [1, 2], [1], [1], [1], [2]]}
    output: [null, null, null, null, null, [14, 12, 25], [14, 12, 25], [14, 12, 25], null, null, null, null, [19, 1, 23, 14, 12, 25], [19, 1, 23, 14, 12, 25], [19, 1, 23, 14, 12, 25], [19, 1, 23, 14, 12, 25]]
  - name: "generate-20-57"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "follow", "unfollow", "postTweet", "unfollow", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "unfollow", "follow", "postTweet", "getNewsFeed"], args: [[], [1, 0], [1, 2], [1, 17], [1, 2], [2, 1], [2, 15], [1, 2], [1], [1], [1, 11], [2, 8], [2], [2, 1], [1, 2], [2, 25], [1]]}
    output: [null, null, null, null, null, null, null, null, [17, 0], [17, 0], null, null, [8, 15], null, null, null, [25, 8, 11, 15, 17, 0]]
  - name: "generate-20-58"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "follow", "getNewsFeed", "follow", "follow", "follow", "getNewsFeed"], args: [[], [2, 10], [2], [2], [2], [1], [2, 4], [1, 9], [1, 2], [2], [2, 1], [2, 1], [2, 1], [2]]}
    output: [null, null, [10], [10], [10], [], null, null, null, [4, 10], null, null, null, [9, 4, 10]]
  - name: "generate-20-59"
    input: {calls: ["Twitter", "postTweet", "postTweet", "postTweet", "unfollow", "unfollow", "postTweet", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [2, 18], [2, 20], [2, 8], [1, 2], [2, 1], [2, 2], [1, 26], [1, 19], [2, 1], [1, 31], [2, 27], [1, 29], [2, 9], [1, 15], [1, 2], [2]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, [15, 9, 29, 27, 31, 19, 26, 2, 8, 20]]
  - name: "generate-20-60"
    input: {calls: ["Twitter", "postTweet", "postTweet", "follow", "unfollow", "getNewsFeed", "postTweet", "unfollow", "getNewsFeed", "follow", "postTweet", "follow", "getNewsFeed", "getNewsFeed", "follow", "unfollow", "follow", "getNewsFeed"], args: [[], [1, 1], [1, 13], [2, 3], [1, 2], [1], [3, 0], [1, 2], [3], [1, 3], [2, 21], [2, 1], [2], [2], [1, 2], [3, 1], [1, 2], [1]]}
    output: [null, null, null, null, null, [13, 1], null, null, [0], null, null, null, [21, 0, 13, 1], [21, 0, 13, 1], null, null, null, [21, 0, 13, 1]]
  - name: "generate-20-61"
    input: {calls: ["Twitter", "unfollow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "unfollow", "follow", "getNewsFeed", "getNewsFeed", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed", "postTweet", "follow", "getNewsFeed"], args: [[], [1, 2], [2, 12], [3, 19], [3], [2, 16], [3, 2], [2, 3], [3], [3], [1, 23], [2], [2], [1], [2, 18], [2, 1], [3]]}
    output: [null, null, null, null, [19], null, null, null, [19], [19], null, [16, 19, 12], [16, 19, 12], [23], null, null, [19]]
  - name: "generate-20-62"
    input: {calls: ["Twitter", "getNewsFeed", "follow", "unfollow", "postTweet", "getNewsFeed", "postTweet", "postTweet", "unfollow", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "unfollow", "postTweet", "getNewsFeed"], args: [[], [1], [3, 2], [3, 2], [1, 10], [3], [2, 4], [2, 6], [1, 3], [3, 12], [1, 2], [3, 22], [2, 29], [2, 32], [1, 2], [3, 24], [3]]}
    output: [null, [], null, null, null, [], null, null, null, null, null, null, null, null, null, null, [24, 22, 12]]
  - name: "generate-20-63"
    input: {calls: ["Twitter", "postTweet", "follow", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "follow", "follow", "getNewsFeed", "unfollow", "postTweet", "postTweet", "follow", "postTweet", "follow", "follow", "getNewsFeed"], args: [[], [1, 2], [3, 2], [2, 23], [3, 0], [1], [1, 30], [2, 7], [1, 2], [1, 2], [1], [2, 3], [3, 5], [2, 13], [3, 1], [1, 31], [3, 2], [1, 2], [2]]}
    output: [null, null, null, null, null, [2], null, null, null, null, [7, 30, 23, 2], null, null, null, null, null, null, null, [13, 7, 23]]
  - name: "generate-20-64"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "follow", "getNewsFeed", "postTweet", "unfollow", "postTweet", "follow", "getNewsFeed", "postTweet", "unfollow", "unfollow", "postTweet", "getNewsFeed", "getNewsFeed"], args: [[], [1, 2], [1], [2, 1], [2], [1, 28], [2, 1], [1, 7], [1, 2], [1], [1, 20], [1, 2], [2, 1], [2, 0], [2], [1]]}
    output: [null, null, [], null, [], null, null, null, null, [7, 28], null, null, null, null, [0], [20, 7, 28]]
  - name: "generate-20-65"
    input: {calls: ["Twitter", "follow", "follow", "unfollow", "follow", "unfollow", "postTweet", "unfollow", "postTweet", "follow", "unfollow", "getNewsFeed"], args: [[], [1, 2], [2, 1], [1, 2], [2, 1], [2, 1], [1, 21], [1, 2], [2, 22], [1, 2], [2, 1], [2]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, [22]]
  - name: "generate-20-66"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "follow", "unfollow", "follow", "getNewsFeed", "follow", "postTweet", "follow", "getNewsFeed"], args: [[], [1, 3], [2], [3, 2], [1, 3], [1, 2], [2], [3, 1], [3, 20], [2, 3], [1]]}
    output: [null, null, [], null, null, null, [], null, null, null, []]
  - name: "generate-20-67"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "getNewsFeed", "follow", "postTweet", "postTweet", "follow", "unfollow", "postTweet", "postTweet", "getNewsFeed"], args: [[], [2], [1], [2], [2, 3], [2, 19], [1, 1], [1, 3], [3, 2], [1, 5], [1, 9], [1]]}
    output: [null, [], [], [], null, null, null, null, null, null, null, [9, 5, 1]]
  - name: "generate-20-68"
    input: {calls: ["Twitter", "follow", "getNewsFeed", "follow", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "unfollow", "follow", "postTweet", "follow", "postTweet", "getNewsFeed"], args: [[], [2, 3], [3], [3, 1], [2, 30], [1, 12], [1], [2], [2, 3], [1, 1], [3, 2], [1, 3], [2, 2], [1, 3], [3, 8], [3]]}
    output: [null, null, [], null, null, null, [12], [30], null, null, null, null, null, null, null, [8, 1, 12]]
  - name: "generate-20-69"
    input: {calls: ["Twitter", "getNewsFeed", "postTweet", "follow", "follow", "follow", "getNewsFeed", "postTweet", "postTweet", "unfollow", "postTweet", "postTweet", "getNewsFeed", "follow", "postTweet", "follow", "postTweet", "follow", "postTweet", "getNewsFeed"], args: [[], [2], [2, 19], [2, 1], [1, 2], [1, 2], [2], [1, 20], [1, 21], [1, 2], [1, 28], [1, 32], [2], [1, 2], [1, 11], [1, 2], [1, 1], [1, 2], [1, 9], [1]]}
    output: [null, [], null, null, null, null, [19], null, null, null, null, null, [32, 28, 21, 20, 19], null, null, null, null, null, null, [9, 1, 11, 32, 28, 21, 20, 19]]
  - name: "generate-20-70"
    input: {calls: ["Twitter", "follow", "follow", "follow", "getNewsFeed", "follow", "getNewsFeed", "postTweet", "postTweet", "follow", "unfollow", "getNewsFeed", "follow", "postTweet", "follow", "follow", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "getNewsFeed"], args: [[], [1, 3], [1, 2], [2, 1], [3], [3, 1], [1], [2, 33], [3, 24], [2, 3], [1, 3], [3], [2, 1], [3, 37], [2, 1], [3, 1], [3, 5], [2, 22], [1], [2], [1]]}
    output: [null, null, null, null, [], null, [], null, null, null, null, [24], null, null, null, null, null, null, [22, 33], [22, 5, 37, 24, 33], [22, 33]]
  - name: "generate-60-1"
    generate: {with: generate, size: 60, seed: 60001, digest: 02fa5bfd374a1c5832797708dcf545e3}
    output: "[null,[],null,null,null,null,null,null,null,null,null,null,null,null,null,[83,0,98,16,57,88,64,32,47,66],null,null,null,null,null,null,null,null,null,null,null,null,[33,24,102,25,19,62,2,39,18,83],[33,24,102,25,19,62,2,39,18,83],null,[78,33,24,102,25,19,62,2,39,18],null,null,null,null,null,null,null,null,[73,71,94,48,90,65,54,78,33,24],null,[95,73,71,94,48,90,65,54,78,33],[95,73,71,94,48,90,65,54,78,33],null,null,null,[74,23,72,95,73,71,94,48,90,65],null,null,null,[3,8,74,23,72,95,73,71,94,48]]\n"
  - name: "generate-60-2"
    generate: {with: generate, size: 60, seed: 60002, digest: 7201bc8c50d11449e2bc76b3e6e1da5e}
    output: "[null,null,[],null,null,null,null,null,null,null,null,null,null,null,[30,64],null,null,null,null,null,null,[68,70,62,9,66,73,16,30,3,38],[68,70,62,9,66,73,16,30,3,38],null,null,null,null,[59,36,21,68,70,62,9,66,73,16],null,null,[8,28,59,36,21,68,70,62,9,66],null,null,null,[5,37,47,8,28,59,36,21,68,70],[5,37,47,8,28,59,36,21,68,70],[5,37,47,8,28,59,36,21,68,70],null,null,[61,67,5,37,47,8,28,59,36,21]]\n"
  - name: "generate-60-3"
    input: {calls: ["Twitter", "postTweet", "follow", "follow", "getNewsFeed", "unfollow", "getNewsFeed", "postTweet", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "getNewsFeed", "postTweet", "follow", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "unfollow", "postTweet", "follow", "getNewsFeed"], args: [[], [1, 14], [2, 1], [2, 1], [1], [2, 1], [2], [1, 18], [2, 59], [1, 2], [1, 17], [2, 47], [1, 21], [1, 52], [2, 41], [1, 64], [1], [1, 16], [1, 2], [2, 48], [1, 4], [1, 19], [1, 23], [1, 50], [2, 58], [1, 9], [2, 62], [1, 35], [1, 2], [1, 2], [2, 7], [2, 1], [2]]}
    output: [null, null, null, null, [14], null, [], null, null, null, null, null, null, null, null, null, [64, 41, 52, 21, 47, 17, 59, 18, 14], null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, [7, 35, 62, 9, 58, 50, 23, 19, 4, 48]]
  - name: "generate-60-4"
    generate: {with: generate, size: 60, seed: 60004, digest: c670fe977eb07666c150edd0e1d1835a}
    output: "[null,[],null,null,null,null,[76,17],[76,17],null,null,[19,78],[35,76,17],null,null,[19,78],[35,76,17],null,[35,76,17],null,null,null,[35,76,17],null,null,null,[14,35,76,17],null,null,null,null,[15,14,35,76,17],[67,14,63,48,35,76,19,78,17],null,null,null,[40,15,14,35,76,17],[40,15,14,35,76,17],null,[40,15,14,35,76,17],null,null,[40,15,67,14,63,48,35,76,19,78]]\n"
  - name: "generate-60-5"
    generate: {with: generate, size: 60, seed: 60005, digest: b21290768418d149a797b04323b7ed86}
    output: "[null,null,null,null,null,null,null,null,null,[11],null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,[13,92,105,65,19,12,91,58,101,2],[13,19,12,101,37,17,76,38,66,3],null,null,null,null,null,null,null,null,null,null,[28,63,24,26,64,82,22,39,9,13],[28,63,24,26,64,82,22,39,9,13],null,[29,28,63,24,26,64,82,22,39,9]]\n"
  - name: "generate-60-6"
    generate: {with: generate, size: 60, seed: 60006, digest: e61716d24bf0e3b955160d7ae4708f77}
    output: "[null,null,null,null,[],null,[94,98,83],null,[89,94,98,83],null,null,null,null,null,null,[57,97,26,103,89,94,98,83],null,[46,57,97,26,103,89,94,98,83],null,null,null,null,null,null,null,[49,14,46,57,97,26,103,89,94,98],[49,14,46,57,97,26,103,89,94,98],[49,14,46,57,97,26,103,89,94,98],[49,14,46,57,97,26,103,89,94,98],null,null,null,null,null,null,null,null,null,[79,31,7,14,46,97,26,89],null,null,[79,102,31,84,44,9,7,49,14,46],[79,102,31,84,44,9,7,49,14,46],null,[99,79,102,31,84,44,9,7,49,14],null,null,null,null,null,null,null,null,null,[40,80,85,47,22,65,16,99,79,102]]\n"
  - name: "generate-60-7"
    generate: {with: generate, size: 60, seed: 60007, digest: b4d14f6642036585c26845903b1c49d1}
    output: "[null,null,null,null,null,null,null,null,null,null,[13,100,18,115,89],null,null,[18],[109,13,100,18,115,89],[109,13,100,18,115,89],null,null,null,null,[92,18],[92,18],null,null,null,null,null,null,null,[47,39,58,92,51,109,13,100,18,115],null,null,null,null,null,null,[3,58,51,109,13,100,115,89],[3,58,51,109,13,100,115,89],null,null,null,null,null,null,null,[81,80,70,6,47,39,92,18],[67,111,90,3,58,51,109,13,100,115],[81,80,70,6,47,39,92,18],null,null,null,null,[93,74,81,67,80,70,111,90,3,6],null,[74,81,80,70,6,47,39,92,18],null,null,null,[29,112,93,74,81,67,80,70,111,90]]\n"
  - name: "generate-60-8"
    generate: {with: generate, size: 60, seed: 60008, digest: 75d9d7015f79f6b197d1a91b61ed6f56}
    output: "[null,null,null,null,[48],null,null,null,[48],null,null,null,null,null,null,null,null,[54,72,2,3],null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,[77,34,65,7,17,4,46,69,28,75]]\n"
  - name: "generate-60-9"
    generate: {with: generate, size: 60, seed: 60009, digest: 43a5384c7b2eb6f0246f892ee675b9e1}
    output: "[null,null,null,null,null,[24],null,null,[73,24],null,[26],[26],[26],null,null,null,null,[13,26],[13,73,26,24],[13,73,26,24],null,null,null,[46,73,24],null,[45,27,13,26],[13,26],null,[13,26],null,null,null,null,null,[33,46,13,73,26,24],[33,46,13,73,26,24],null,null,null,[18,69,25,9,45,27,46,73,24]]\n"
  - name: "generate-60-10"
    generate: {with: generate, size: 60, seed: 60010, digest: 834e011967a5bbd17cdc6a31c354c982}
    output: "[null,null,[],null,[53,54],null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,[19,35,40,14,32,38,66,29,43,2],null,[19,35,40,14,32,38,66,29,43,2],null,null,null,null,null,[70,64,19,35,40,14,32,38,66,29],null,null,null,null,null,null,[0,63,58,70,64,19,35,40,14,32]]\n"
  - name: "generate-60-11"
    generate: {with: generate, size: 60, seed: 60011, digest: 809226d02192c22a82133796022f3490}
    output: "[null,null,[],null,null,null,null,null,[],null,[63,17],null,null,null,null,[77,42,63,17],null,null,null,null,null,null,null,null,null,null,null,[43,68,81,77,63,17],null,null,null,null,[59,15,43,68,81,42,63,17],null,[62,59,56,45,15,43,68,81,77,42],null,null,[62,59,15,43,68,81,42,63,17],null,[40,62,56,45,43,68,81,77,63,17],null,null,[79,53,40,59,56,45,15,77,42],null,[79,53,40,59,56,45,15,77,42]]\n"
  - name: "generate-60-12"
    generate: {with: generate, size: 60, seed: 60012, digest: f7d58722f4f45875dea5ef0cf2f48ac7}
    output: "[null,[],null,[57],null,null,[],null,null,null,null,null,null,[60,27,14,31,57],null,[1,60,27,14,31,57],[1,60,14,31,57],null,null,null,null,null,null,[55,18,27],null,[19,55,18,27],null,null,null,null,null,null,null,null,null,null,[6,71,58,15,42,54,36,19,55,13]]\n"
  - name: "generate-60-13"
    generate: {with: generate, size: 60, seed: 60013, digest: a49c4c0c4a3db413353394e134cea433}
    output: "[null,null,null,[],[],null,null,null,[],null,null,[16,13],null,null,null,null,null,null,null,[0,8,16,13,44],null,null,null,null,[37,67,0,40,62,64,16,13],null,null,null,null,null,null,null,null,null,[55,47,28,0,16,13]]\n"
  - name: "generate-60-14"
    input: {calls: ["Twitter", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "follow", "getNewsFeed", "unfollow", "getNewsFeed", "unfollow", "unfollow", "postTweet", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed", "postTweet", "unfollow", "follow", "postTweet", "follow", "follow", "follow", "follow", "unfollow", "postTweet", "postTweet", "postTweet", "follow", "getNewsFeed"], args: [[], [2, 39], [3], [3], [2, 36], [2, 3], [2], [3, 1], [2], [1, 2], [3, 2], [3, 10], [3, 27], [2, 53], [3, 17], [2, 1], [1], [1, 34], [1, 2], [1, 3], [3, 28], [1, 2], [3, 2], [2, 3], [3, 1], [3, 1], [2, 3], [1, 35], [3, 44], [1, 2], [1]]}
    output: [null, null, [], [], null, null, [36, 39], null, [36, 39], null, null, null, null, null, null, null, [], null, null, null, null, null, null, null, null, null, null, null, null, null, [44, 35, 3, 28, 34, 17, 53, 27, 10, 36]]
  - name: "generate-60-15"
    generate: {with: generate, size: 60, seed: 60015, digest: 6fc962769d933b3cd376da65e7a288ee}
    output: "[null,null,[],null,[25],null,[25],null,null,null,[88],null,null,[88],null,[25],null,null,[66,25],[89,88],null,null,null,null,null,null,null,null,null,null,null,null,[8,70,85,48,7,83,66,89,88,25],null,null,null,[8,70,48,7,89,88],null,null,null,null,null,null,[76,17,32,95,78,98,3,8,70,85],[76,32,8,70,48,7,89,88],null,null,null,null,null,[27,67,76,32,8,70,48,7,89,88],[27,67,76,17,32,95,78,98,3,8],null,[84,27,67,76,32,8,70,48,7,89],null,null,[36,33,84,27,67,76,17,32,95,78]]\n"
  - name: "generate-60-16"
    generate: {with: generate, size: 60, seed: 60016, digest: 1d6510ba91fef40dd9fd887f91ae4568}
    output: "[null,null,null,null,null,null,null,[10],[10],null,[10],null,null,null,[47,10],null,null,null,null,null,[84,39,47,10],null,[37,20,29,51,28],[84,39,47,10],null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,[57,30,90,5,59,79,70,37,20,84],null,null,[16,57,30,5,59,79,84,39,47,10],null,null,null,[43,16,57,30,5,59,79,84,39,47]]\n"
  - name: "generate-60-17"
    generate: {with: generate, size: 60, seed: 60017, digest: 604925db6aca8bbcac071cd7a0127de6}
    output: "[null,null,null,null,[],[],null,null,[2],[38],null,null,[51,61],null,[2],null,[50,51,61],null,[57,2,38],null,null,null,[57,2],[57,50,51,2,61],null,[41,57,2,38],null,[58,41,57,50,51,2,38,61],null,null,[33,72,58,41,57,2,38],null,null,[78,33,72,58,41,57,50,51,2,38],null,null,null,null,null,null,null,null,[1,45,64,48,78,33,72,58,41,57]]\n"
  - name: "generate-60-18"
    generate: {with: generate, size: 60, seed: 60018, digest: e1f51d9f4aa78d89602045b86a8ea4c9}
    output: "[null,null,null,[73],[],null,[73],null,null,[73],null,null,null,null,null,null,null,[39,19],null,null,[29,39,19],null,null,[66,89,70,19,73],[29,39,19],null,null,null,null,null,null,null,[40,8,29,39,19],null,null,null,null,[35,22,77,40,26,8,11,66,29,89],null,null,null,null,null,null,null,[69,50,52,35,22,77,26,8,11,66]]\n"
  - name: "generate-60-19"
    generate: {with: generate, size: 60, seed: 60019, digest: e5c7553063bd97255d774317f690b115}
    output: "[null,null,null,[38],null,null,null,null,[90,34,38],null,null,null,[90],null,[34,38],null,null,null,null,null,[60,90,34,38],[60,90,34,38],null,null,null,null,null,null,null,null,[58,60],null,null,null,null,null,null,null,null,null,null,[87,109,58,7,30,98,60,90,34,38],null,null,null,[87,109,58,7,30,98,60,90,34,38],[87,109,58,7,30,98,60,90,34,38],null,null,null,null,null,null,null,null,null,[26,32,64,87,109,58,7,30,60,34],null,null,[26,32,64,87,109,58,7,30,60,34]]\n"
  - name: "generate-60-20"
    generate: {with: generate, size: 60, seed: 60020, digest: 334760c34abedd85dff690be88e11ae4}
    output: "[null,null,null,null,[16,64],null,null,null,[59],[59],null,null,null,null,null,null,[68,79,59,35,16,64],null,null,null,null,null,[11,68,35,16,64],null,null,null,null,null,[76,44,69,11,61,68,79,59,35,16],null,null,null,[1,67,76,44,69,11,61,68,79,59],null,[6,1,67,76,44,69,11,61,68,79],null,[58,6,1,67,76,44,69,11,61,68],[58,6,1,67,76,44,69,11,61,68],null,null,null,[66,58,67,76,44,69,61,79,59],null,[10,66,46,58,6,1,67,76,44,69]]\n"
  - name: "generate-60-21"
    generate: {with: generate, size: 60, seed: 60021, digest: ee7916e8cae3c0ab00e42f8f478a726d}
    output: "[null,[],[],[],[],[],[],[],[],null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,[72,42,21,39,11,68,9,20,52,63],null,[77,72,42,21,11,9,52,63,58],[77,72,42,21,11,9,52,63,58],null,null,null,null,null,null,null,[17,8,76,77,72,42,21,39,11,68]]\n"
  - name: "generate-60-22"
    generate: {with: generate, size: 60, seed: 60022, digest: 2ffe636aba9131e65b9d88d4b8cd9ed8}
    output: "[null,null,[47],[47],null,null,null,[102,47],[102,47],null,null,[102,47],null,null,[104,102,47],null,null,null,null,null,null,null,null,null,null,[29,17,105,94,75,58,79,104,102,47],null,[29,17,105,94,75,58,79,104,102,47],[29,17,105,94,75,58,79,104,102,47],null,null,null,[98,29,17,105,94,75,58,79,104,102],null,null,[101,98,29,17,105,94,75,58,79,104],null,[101,29,58,104,102,47],null,[98,17,105,94,75,79],[22,101,29,58,104,102,47],null,[22,101,98,29,17,105,94,75,58,79],null,[98,17,105,94,75,79],null,null,[22,101,29,58,104,102,47],null,null,null,[41,22,101,29,58,104,102,47],[72,54,98,17,105,94,75,79],[72,54,98,17,105,94,75,79],[41,22,101,29,58,104,102,47],null,null,[41,22,101,29,58,104,102,47],[39,23,72,54,98,17,105,94,75,79],[41,22,101,29,58,104,102,47]]\n"
  - name: "generate-60-23"
    generate: {with: generate, size: 60, seed: 60023, digest: 7956b4cc5cff9dfb6db948dd1a873624}
    output: "[null,null,null,[75],[],null,null,null,null,null,null,[],null,null,null,null,null,[3,66,73,50,80,75],null,null,null,null,[39,45,3,66,73,50,80,75],null,null,null,null,[39,45,51,3,66,73,50,80,46,83],null,[32,39,45,51,3,66,73,50,80,46],null,null,null,[2,19,21,32,39,45,51,3,66,73],[21,39,45,3,66,73,50,80,75],null,null,null,null,null,[47,84,8,2,19,21,32,39,45,51],null,[21,39,45,3,66,73,50,80,75]]\n"
  - name: "generate-60-24"
    generate: {with: generate, size: 60, seed: 60024, digest: 6166e0fa3e08ff2bbcf566ce556ec522}
    output: "[null,null,null,null,null,null,null,null,null,[36,30,32,63,21,85],[36,63],null,null,null,null,null,null,null,null,null,null,null,null,[91,45,83,30,32,21,85],null,[88,7,76,44,91,52,45,83,94,10],null,[88,7,76,44,91,52,45,83,94,10],[91,45,83,30,32,21,85],null,null,null,null,null,[69,13,91,45,83,30,32,21,85],null,null,[58,33,35,69,13,97,88,7,76,44],[58,33,35,69,13,97,88,7,76,44],null,null,null,null,[80,37,100,58,33,35,69,13,97,88],null,null,null,null,null,[41,48,34,80,37,100,58,33,35,69],[41,48,34,80,37,100,58,33,35,69],null,null,[74,62,41,48,34,80,37,100,58,33]]\n"
  - name: "generate-60-25"
    generate: {with: generate, size: 60, seed: 60025, digest: be89a224effe3b90c0ab48b7402b1f24}
    output: "[null,null,null,null,null,null,null,null,[72,75,5,41],null,null,null,null,null,null,null,[27,53,38,77,16,72,75,5,41],null,null,null,null,null,null,[46,50,35,53,38,16,72,5,41],null,null,null,null,null,null,null,null,[80,55,24,67,57,46,50,35,27,53],null,null,null,null,null,null,[34,86,48,76,59,80,55,24,67,57],null,null,null,null,[37,40,31,34,86,48,76,59,80,55],[37,40,31,34,86,48,76,59,80,55]]\n"
  - name: "generate-60-26"
    generate: {with: generate, size: 60, seed: 60026, digest: 5111e06ff04cbc0f055d452f14d4f091}
    output: "[null,null,null,null,null,null,null,[55,4],null,null,null,null,[47,18,55,4],[47,18,55,4],null,null,null,[67,47,18,55,4],null,null,[50,67,47,18,55,4],null,null,null,null,null,null,null,null,null,[37,35,6,45,50,67,47,18,55,4],null,null,null,[23,32,37,35,6,45,50,67,47,18]]\n"
  - name: "generate-60-27"
    input: {calls: ["Twitter", "follow", "follow", "getNewsFeed", "postTweet", "unfollow", "unfollow", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "postTweet", "follow", "follow", "follow", "follow", "postTweet", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "follow", "getNewsFeed", "unfollow", "follow", "getNewsFeed", "postTweet", "unfollow", "unfollow", "getNewsFeed", "unfollow", "postTweet", "getNewsFeed"], args: [[], [2, 1], [1, 2], [3], [3, 54], [3, 1], [3, 2], [1], [1], [3, 63], [2, 57], [3, 60], [2, 3], [1, 2], [3, 1], [2, 1], [3, 2], [2, 27], [2, 21], [1], [3], [2, 1], [3], [3, 1], [1, 3], [2], [2, 12], [1, 3], [1, 3], [2], [1, 3], [1, 62], [3]]}
    output: [null, null, null, [], null, null, null, [], [], null, null, null, null, null, null, null, null, null, null, [21, 27, 57], [2, 60, 63, 54], null, [2, 60, 63, 54], null, null, [21, 27, 2, 60, 57, 63, 54], null, null, null, [12, 21, 27, 2, 60, 57, 63, 54], null, null, [2, 60, 63, 54]]
  - name: "generate-60-28"
    generate: {with: generate, size: 60, seed: 60028, digest: 80400ae1d2adf4f157ce12d3492849fc}
    output: "[null,null,[16],null,null,null,null,null,null,null,null,null,null,null,null,null,[60,0,49,19,51,37],null,null,[94,60,0,49,4,19,51,37,16],null,null,null,null,[94,4,16],null,null,null,null,null,null,[92,26,10,21,65,83,86,54,68],null,null,null,null,null,null,[108,92,26,10,21,65,83,86,54,68],null,null,null,null,null,null,[103,40,52,42,106,112,60,0,49,19],null,null,null,null,null,null,null,[102,111,17,70,34,80,22,43,47,15],null,null,null,[3,108,92,26,10,21,65,83,86,54]]\n"
  - name: "generate-60-29"
    generate: {with: generate, size: 60, seed: 60029, digest: 0ca3f573828ba6b902d3bb407b282992}
    output: "[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,null,[52,53,72],null,null,null,null,null,null,null,null,null,null,null,null,null,[51,45,54,80,64,78,15,34,65,47],null,null,null,null,null,null,null,null,null,null,null,null,null,[77,50,82,58,9,6,32,45,54,78]]\n"
  - name: "generate-60-30"
    input: {calls: ["Twitter", "getNewsFeed", "getNewsFeed", "postTweet", "follow", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "postTweet", "getNewsFeed", "follow", "follow", "postTweet", "unfollow", "unfollow", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "getNewsFeed", "follow", "postTweet", "getNewsFeed", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed", "postTweet", "postTweet", "getNewsFeed"], args: [[], [3], [2], [1, 25], [3, 2], [3], [1, 9], [2, 31], [2], [2, 59], [3], [1, 3], [1, 2], [3, 28], [2, 1], [1, 3], [2], [1, 30], [1, 34], [1], [3], [2, 3], [1, 32], [3], [1], [2, 23], [3, 10], [1], [1, 3], [2, 56], [3]]}
    output: [null, [], [], null, null, [], null, null, [31], null, [59, 31], null, null, null, null, null, [59, 31], null, null, [34, 30, 59, 31, 9, 25], [28, 59, 31], null, null, [28, 59, 31], [32, 34, 30, 59, 31, 9, 25], null, null, [23, 32, 34, 30, 59, 31, 9, 25], null, null, [56, 10, 23, 28, 59, 31]]
  - name: "generate-1500-1"
    generate: {with: generate, size: 1500, seed: 1500001, digest: d28ce239436b468bb73fecff36046af8}
    output_digest: "8dcc7c6cccc297ff12bae434addb5eb5"
  - name: "generate-1500-2"
    generate: {with: generate, size: 1500, seed: 1500002, digest: 3cb91911ba8ebd090e1ae3a62d78d979}
    output_digest: "a54229bb2348f71c666e9ad6f5db0f6a"
  - name: "worst-30000-1"
    generate: {with: worst, size: 30000, seed: 30000001, digest: ce21ccb15039d3d7bb4fd6d126b179d7}
    output_digest: "1c6bc2e8cb7690129098f402586ea84a"
