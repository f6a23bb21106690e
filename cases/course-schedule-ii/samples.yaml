cases:
  - input: {numCourses: 4, prerequisites: [[0, 2], [3, 0], [3, 1]]}
    output: [1, 2, 0, 3]
    sample: true
    note: Course 1 may go anywhere before course 3, so [2,1,0,3] and [2,0,1,3] are accepted too.
  - input: {numCourses: 4, prerequisites: [[1, 2], [2, 3], [3, 1]]}
    output: []
    sample: true
    note: Courses 1, 2 and 3 wait for one another, so no plan holds them all.
