class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> unmet(numCourses);
        for (const auto& rule : prerequisites) {
            unlocks[rule[1]].push_back(rule[0]);
            unmet[rule[0]]++;
        }
        vector<int> plan;
        for (int course = 0; course < numCourses; course++) {
            if (unmet[course] == 0) {
                plan.push_back(course);
            }
        }
        for (size_t i = 0; i < plan.size(); i++) {
            for (int course : unlocks[plan[i]]) {
                if (--unmet[course] == 0) {
                    plan.push_back(course);
                }
            }
        }
        return plan.size() == unmet.size() ? plan : vector<int>();
    }
};
