class Twitter {
    struct Tweet {
        int id;
        int previous;  // the index of its author's previous tweet
    };
    vector<Tweet> tweets{{0, 0}};  // index 0 stands for no tweet
    unordered_map<int, int> newest;
    unordered_map<int, unordered_set<int>> followed;

public:
    void postTweet(int userId, int tweetId) {
        tweets.push_back({tweetId, newest[userId]});
        newest[userId] = tweets.size() - 1;
    }

    vector<int> getNewsFeed(int userId) {
        vector<int> heads{newest[userId]};
        for (int author : followed[userId]) {
            heads.push_back(newest[author]);
        }
        vector<int> feed;
        while (feed.size() < 10) {
            int& latest = *max_element(heads.begin(), heads.end());
            if (latest == 0) {
                break;
            }
            feed.push_back(tweets[latest].id);
            latest = tweets[latest].previous;
        }
        return feed;
    }

    void follow(int followerId, int followeeId) {
        followed[followerId].insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        followed[followerId].erase(followeeId);
    }
};
