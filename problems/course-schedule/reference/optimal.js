function canFinish(numCourses, prerequisites) {
  const unlocks = Array.from({ length: numCourses }, () => []);
  const unmet = new Array(numCourses).fill(0);
  for (const [course, needed] of prerequisites) {
    unlocks[needed].push(course);
    unmet[course]++;
  }
  const taken = [...unmet.keys()].filter((course) => unmet[course] === 0);
  for (const passed of taken) {
    for (const course of unlocks[passed]) {
      if (--unmet[course] === 0) {
        taken.push(course);
      }
    }
  }
  return taken.length === numCourses;
}
