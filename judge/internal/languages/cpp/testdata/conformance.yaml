todo: throw logic_error("not implemented");
echo: [return x;]
fresh: return new TreeNode(x->val);
asks: return isBadVersion(x);
check: ["{tool}", -fsyntax-only, -Werror]
starters:
  rotate: ["void rotate(vector<vector<int>>& matrix) {"]
  codec: ["class Codec {", "TreeNode* deserialize(string data) {"]
