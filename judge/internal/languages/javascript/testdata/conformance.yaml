todo: throw new Error("not implemented");
echo: [return x;]
fresh: return new TreeNode(x.val);
asks: return isBadVersion(x);
lacks: [64 bits]
check: ["{tool}"]
starters:
  cache: ["LRUCache.prototype.put = function(key, value) {"]
  echo graph: ["@param {_Node} x"]
