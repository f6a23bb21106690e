class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) {
            unlocks.add(new ArrayList<>());
        }
        int[] unmet = new int[numCourses];
        for (int[] rule : prerequisites) {
            unlocks.get(rule[1]).add(rule[0]);
            unmet[rule[0]]++;
        }
        Deque<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (unmet[course] == 0) {
                ready.add(course);
            }
        }
        int taken = 0;
        while (!ready.isEmpty()) {
            taken++;
            for (int course : unlocks.get(ready.poll())) {
                if (--unmet[course] == 0) {
                    ready.add(course);
                }
            }
        }
        return taken == numCourses;
    }
}
