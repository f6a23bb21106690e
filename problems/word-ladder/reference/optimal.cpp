class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        unseen.erase(beginWord);
        vector<string> layer{beginWord};
        for (int length = 1; !layer.empty(); length++) {
            vector<string> next;
            for (const string& word : layer) {
                if (word == endWord) {
                    return length;
                }
                for (size_t i = 0; i < word.size(); i++) {
                    string changed = word;
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        changed[i] = letter;
                        if (unseen.erase(changed)) {
                            next.push_back(changed);
                        }
                    }
                }
            }
            layer.swap(next);
        }
        return 0;
    }
};
