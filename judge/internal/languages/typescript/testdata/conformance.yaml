todo: throw new Error("not implemented");
echo: [return x;]
fresh: return new TreeNode(x.val);
asks: return isBadVersion(x);
lacks: [64 bits]
starters:
  levels: ["function levelOrder(root: TreeNode | null): number[][] {"]
  cache: ["put(key: number, value: number): void {"]
  echo graph: ["function echo(x: _Node | null): _Node | null {"]
