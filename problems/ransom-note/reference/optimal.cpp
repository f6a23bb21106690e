class Solution {
public:
    bool canConstruct(string ransomNote, string magazine) {
        array<int, 26> supply{};
        for (char letter : magazine) {
            supply[letter - 'a']++;
        }
        for (char letter : ransomNote) {
            if (--supply[letter - 'a'] < 0) {
                return false;
            }
        }
        return true;
    }
};
