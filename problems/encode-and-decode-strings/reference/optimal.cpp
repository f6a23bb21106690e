class Codec {
public:
    string encode(vector<string>& strs) {
        string packed;
        for (const string& text : strs) {
            packed += to_string(text.size()) + ':' + text;
        }
        return packed;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        size_t start = 0;
        while (start < s.size()) {
            size_t colon = s.find(':', start);
            size_t length = stoul(s.substr(start, colon - start));
            strs.push_back(s.substr(colon + 1, length));
            start = colon + 1 + length;
        }
        return strs;
    }
};
