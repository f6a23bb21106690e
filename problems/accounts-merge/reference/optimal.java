class Solution {
    public List<List<String>> accountsMerge(List<List<String>> accounts) {
        int[] parent = IntStream.range(0, accounts.size()).toArray();
        Map<String, Integer> firstListed = new TreeMap<>();
        for (int i = 0; i < accounts.size(); i++) {
            List<String> account = accounts.get(i);
            for (String address : account.subList(1, account.size())) {
                firstListed.putIfAbsent(address, i);
                parent[root(parent, i)] = root(parent, firstListed.get(address));
            }
        }
        Map<Integer, List<String>> merged = new HashMap<>();
        firstListed.forEach((address, i) -> {
            String name = accounts.get(i).get(0);
            merged.computeIfAbsent(root(parent, i), owner -> new ArrayList<>(List.of(name))).add(address);
        });
        return new ArrayList<>(merged.values());
    }

    private int root(int[] parent, int i) {
        while (parent[i] != i) {
            parent[i] = parent[parent[i]];
            i = parent[i];
        }
        return i;
    }
}
