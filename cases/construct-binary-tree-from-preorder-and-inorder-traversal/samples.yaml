cases:
  - input: {preorder: [6, 11, 4, 2, 8], inorder: [11, 4, 6, 8, 2]}
    output: [6, 11, 2, null, 4, 8]
    sample: true
    note: The root is 6. In inorder, 11 and 4 are on its left, and 8 and 2 on its right.
  - input: {preorder: [5, 7], inorder: [5, 7]}
    output: [5, null, 7]
    sample: true
    note: The 7 follows the root in inorder, so it is a right child.
