class Twitter {
  constructor() {
    // Each tweet's id, and the index of its author's previous tweet or -1.
    this.tweets = [];
    this.newest = new Map();
    this.followed = new Map();
  }

  postTweet(userId, tweetId) {
    this.tweets.push({ id: tweetId, previous: this.newest.get(userId) ?? -1 });
    this.newest.set(userId, this.tweets.length - 1);
  }

  getNewsFeed(userId) {
    const authors = [userId, ...(this.followed.get(userId) ?? [])];
    const heads = authors.map((author) => this.newest.get(author) ?? -1);
    const feed = [];
    while (feed.length < 10) {
      const latest = Math.max(...heads);
      if (latest < 0) {
        break;
      }
      feed.push(this.tweets[latest].id);
      heads[heads.indexOf(latest)] = this.tweets[latest].previous;
    }
    return feed;
  }

  follow(followerId, followeeId) {
    if (!this.followed.has(followerId)) {
      this.followed.set(followerId, new Set());
    }
    this.followed.get(followerId).add(followeeId);
  }

  unfollow(followerId, followeeId) {
    this.followed.get(followerId)?.delete(followeeId);
  }
}
