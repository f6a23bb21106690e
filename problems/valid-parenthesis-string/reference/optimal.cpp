class Solution {
public:
    bool checkValidString(string s) {
        // The range of how many brackets could be open.
        int fewest = 0;
        int most = 0;
        for (char symbol : s) {
            fewest = symbol == '(' ? fewest + 1 : max(fewest - 1, 0);
            most += symbol == ')' ? -1 : 1;
            if (most < 0) {
                return false;
            }
        }
        return fewest == 0;
    }
};
