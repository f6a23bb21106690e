cases:
  - input: {calls: [Twitter, postTweet, postTweet, follow, getNewsFeed, getNewsFeed], args: [[], [4, 70], [9, 12], [9, 4], [9], [4]]}
    output: [null, null, null, null, [12, 70], [70]]
    sample: true
    note: Tweet 12 is the newer. User 9 follows user 4, but not the other way round.
  - input: {calls: [Twitter, follow, postTweet, getNewsFeed, unfollow, getNewsFeed], args: [[], [3, 8], [8, 41], [3], [3, 8], [3]]}
    output: [null, null, null, [41], null, []]
    sample: true
    note: The tweet leaves the feed when the follow ends.
