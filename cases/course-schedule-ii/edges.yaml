cases:
  - name: one course
    input: {numCourses: 1, prerequisites: []}
    output: [0]
  - name: no rules
    input: {numCourses: 4, prerequisites: []}
    output: [0, 1, 2, 3]
  - name: one rule
    input: {numCourses: 2, prerequisites: [[0, 1]]}
    output: [1, 0]
  - name: need each other
    input: {numCourses: 2, prerequisites: [[0, 1], [1, 0]]}
    output: []
  - name: course in no rule
    input: {numCourses: 4, prerequisites: [[3, 1], [1, 0]]}
    output: [0, 2, 1, 3]
  - name: two routes to one course
    input: {numCourses: 4, prerequisites: [[0, 1], [0, 2], [1, 3], [2, 3]]}
    output: [3, 1, 2, 0]
  - name: shortcut past a course
    input: {numCourses: 3, prerequisites: [[1, 0], [2, 0], [1, 2]]}
    output: [0, 2, 1]
  - name: falling chain
    input: {numCourses: 5, prerequisites: [[0, 1], [1, 2], [2, 3], [3, 4]]}
    output: [4, 3, 2, 1, 0]
  - name: cycle in a separate group
    input: {numCourses: 5, prerequisites: [[1, 0], [2, 3], [3, 4], [4, 2]]}
    output: []
  - name: cycle behind an open course
    input: {numCourses: 3, prerequisites: [[1, 0], [1, 2], [2, 1]]}
    output: []
  - name: every possible rule
    input: {numCourses: 3, prerequisites: [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]]}
    output: []
