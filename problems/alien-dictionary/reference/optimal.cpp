class Solution {
public:
    string alienOrder(vector<string>& words) {
        bitset<26> unplaced;
        array<bitset<26>, 26> earlier;
        for (const string& word : words) {
            for (char letter : word) {
                unplaced.set(letter - 'a');
            }
        }
        for (size_t w = 1; w < words.size(); w++) {
            const string& first = words[w - 1];
            const string& second = words[w];
            auto [a, b] = mismatch(first.begin(), first.end(), second.begin(), second.end());
            if (a == first.end()) {
                continue;
            }
            if (b == second.end()) {
                return "";
            }
            earlier[*b - 'a'].set(*a - 'a');
        }
        string order;
        while (unplaced.any()) {
            size_t before = order.size();
            for (int letter = 0; letter < 26; letter++) {
                if (unplaced[letter] && (earlier[letter] & unplaced).none()) {
                    order.push_back('a' + letter);
                    unplaced.reset(letter);
                }
            }
            if (order.size() == before) {
                return "";
            }
        }
        return order;
    }
};
