title: Design Twitter
difficulty: medium
minutes: 35
tags: [design, hashing, heap]
pattern: design
related: [merge-k-sorted-lists, lru-cache, time-based-key-value-store]
best: {time: "O(followed) a feed, O(1) otherwise", space: O(tweets + follows)}
hints:
  - An id says nothing of when a tweet was posted. What must you store beside it?
  - Keep each user's tweets in order, and a set of those they follow. Build a feed only when it is asked for.
  - A feed is the start of a merge of sorted lists. Point at the newest tweet of each author, and take the newest of those ten times.

signature:
  class: Twitter
  calls: 1..30000
  methods:
    - name: postTweet
      params:
        - {name: userId, type: int, range: 1..500}
        - {name: tweetId, type: int, range: 0..10^4}
      rules: [distinct(tweetId)]
    - name: getNewsFeed
      params:
        - {name: userId, type: int, range: 1..500}
      returns: List<int>
    - name: follow
      params:
        - {name: followerId, type: int, range: 1..500}
        - {name: followeeId, type: int, range: 1..500}
      rules: [followerId != followeeId]
    - name: unfollow
      params:
        - {name: followerId, type: int, range: 1..500}
        - {name: followeeId, type: int, range: 1..500}
      rules: [followerId != followeeId]

generate:
  - {with: edges, size: 5, count: 20}
  - {size: 9, count: 130}
  - {size: 20, count: 70}
  - {size: 60, count: 30}
  - {size: 1500, count: 2}
  - {with: worst, size: 30000, count: 1}

steps: {best: 260000}

oracle_when: len(calls) <= 2000

solutions:
  flawed/by_id.py: {verdict: WA, why: Takes a larger id for a newer tweet.}
  flawed/follows_twice.py: {verdict: WA, why: "Keeps follows in a list, so a repeated follow doubles tweets and outlives an unfollow."}
