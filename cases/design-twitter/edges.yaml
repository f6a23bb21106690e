cases:
  - {name: unknown user, input: {calls: [Twitter, getNewsFeed], args: [[], [500]]}, output: [null, []]}
  - {name: unfollows a stranger, input: {calls: [Twitter, unfollow, postTweet, getNewsFeed], args: [[], [1, 2], [1, 0], [1]]}, output: [null, null, null, [0]]}
  - name: follows twice
    input: {calls: [Twitter, postTweet, follow, follow, getNewsFeed, unfollow, getNewsFeed], args: [[], [500, 10000], [1, 500], [1, 500], [1], [1, 500], [1]]}
    output: [null, null, null, null, [10000], null, []]
  - name: following does not chain
    input: {calls: [Twitter, follow, follow, postTweet, getNewsFeed], args: [[], [1, 2], [2, 3], [3, 7], [1]]}
    output: [null, null, null, null, []]
  - name: eleven tweets
    input:
      calls: [Twitter, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, getNewsFeed]
      args: [[], [1, 11], [1, 10], [1, 9], [1, 8], [1, 7], [1, 6], [1, 5], [1, 4], [1, 3], [1, 2], [1, 1], [1]]
    output: [null, null, null, null, null, null, null, null, null, null, null, null, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]
