class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets: list[list[tuple[int, int]]] = [[] for _ in range(501)]
        self.authors = [[user] for user in range(501)]

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock += 1
        self.tweets[userId].append((-self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        seen = sorted(tweet for author in self.authors[userId] for tweet in self.tweets[author][-10:])
        return [tweet_id for _, tweet_id in seen[:10]]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.authors[followerId].append(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        if followeeId in self.authors[followerId]:
            self.authors[followerId].remove(followeeId)
