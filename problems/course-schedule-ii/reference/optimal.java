class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) {
            unlocks.add(new ArrayList<>());
        }
        int[] unmet = new int[numCourses];
        for (int[] rule : prerequisites) {
            unlocks.get(rule[1]).add(rule[0]);
            unmet[rule[0]]++;
        }
        int[] plan = new int[numCourses];
        int planned = 0;
        for (int course = 0; course < numCourses; course++) {
            if (unmet[course] == 0) {
                plan[planned++] = course;
            }
        }
        for (int i = 0; i < planned; i++) {
            for (int course : unlocks.get(plan[i])) {
                if (--unmet[course] == 0) {
                    plan[planned++] = course;
                }
            }
        }
        return planned == numCourses ? plan : new int[0];
    }
}
