class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() != s3.size()) {
            return false;
        }
        // In row i, fits[j] says whether i letters of s1 and j of s2 can begin s3.
        vector<bool> fits(s2.size() + 1);
        for (size_t i = 0; i <= s1.size(); i++) {
            for (size_t j = 0; j <= s2.size(); j++) {
                bool fromFirst = i > 0 && fits[j] && s1[i - 1] == s3[i + j - 1];
                bool fromSecond = j > 0 && fits[j - 1] && s2[j - 1] == s3[i + j - 1];
                fits[j] = i + j == 0 || fromFirst || fromSecond;
            }
        }
        return fits.back();
    }
};
