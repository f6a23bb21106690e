class Solution {
public:
    vector<vector<string>> accountsMerge(vector<vector<string>>& accounts) {
        vector<int> parent(accounts.size());
        iota(parent.begin(), parent.end(), 0);
        auto root = [&](int i) {
            while (parent[i] != i) {
                parent[i] = parent[parent[i]];
                i = parent[i];
            }
            return i;
        };
        map<string, int> firstListed;
        for (size_t i = 0; i < accounts.size(); i++) {
            for (size_t j = 1; j < accounts[i].size(); j++) {
                int other = firstListed.emplace(accounts[i][j], i).first->second;
                parent[root(i)] = root(other);
            }
        }
        unordered_map<int, vector<string>> owned;
        for (const auto& [address, i] : firstListed) {
            owned[root(i)].push_back(address);
        }
        vector<vector<string>> merged;
        for (auto& [owner, addresses] : owned) {
            addresses.insert(addresses.begin(), accounts[owner][0]);
            merged.push_back(std::move(addresses));
        }
        return merged;
    }
};
