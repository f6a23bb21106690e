function accountsMerge(accounts) {
  const parent = [...accounts.keys()];
  function root(i) {
    if (parent[i] !== i) {
      parent[i] = root(parent[i]);
    }
    return parent[i];
  }
  const firstListed = new Map();
  for (const [i, account] of accounts.entries()) {
    for (const address of account.slice(1)) {
      if (firstListed.has(address)) {
        parent[root(i)] = root(firstListed.get(address));
      } else {
        firstListed.set(address, i);
      }
    }
  }
  const merged = accounts.map(([name]) => [name]);
  for (const address of [...firstListed.keys()].sort()) {
    merged[root(firstListed.get(address))].push(address);
  }
  return merged.filter((entry) => entry.length > 1);
}
