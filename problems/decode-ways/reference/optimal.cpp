class Solution {
public:
    int numDecodings(string s) {
        // Unsigned, as a count may grow huge before a stray zero wipes it out.
        unsigned before = 0;
        unsigned ways = 1;
        char previous = '0';
        for (char digit : s) {
            unsigned extended = digit == '0' ? 0 : ways;
            if (previous == '1' || (previous == '2' && digit <= '6')) {
                extended += before;
            }
            before = ways;
            ways = extended;
            previous = digit;
        }
        return ways;
    }
};
