class Twitter {
    // Each tweet's id, and the index of its author's previous tweet or -1.
    private final List<int[]> tweets = new ArrayList<>();
    private final Map<Integer, Integer> newest = new HashMap<>();
    private final Map<Integer, Set<Integer>> followed = new HashMap<>();

    public void postTweet(int userId, int tweetId) {
        tweets.add(new int[] {tweetId, newest.getOrDefault(userId, -1)});
        newest.put(userId, tweets.size() - 1);
    }

    public List<Integer> getNewsFeed(int userId) {
        List<Integer> heads = new ArrayList<>();
        heads.add(newest.getOrDefault(userId, -1));
        for (int author : followedBy(userId)) {
            heads.add(newest.getOrDefault(author, -1));
        }
        List<Integer> feed = new ArrayList<>();
        while (feed.size() < 10) {
            int latest = Collections.max(heads);
            if (latest < 0) {
                break;
            }
            feed.add(tweets.get(latest)[0]);
            heads.set(heads.indexOf(latest), tweets.get(latest)[1]);
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followedBy(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followedBy(followerId).remove(followeeId);
    }

    private Set<Integer> followedBy(int userId) {
        return followed.computeIfAbsent(userId, id -> new HashSet<>());
    }
}
