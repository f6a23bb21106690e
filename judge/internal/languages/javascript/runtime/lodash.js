// The part of lodash that interview solutions use.
{
	const picker = (by) => (typeof by === "function" ? by : (x) => x[by]);
	const same = (x) => x;
	const items = (all) => Object.values(all ?? []);
	const order = (a, b) => (a < b ? -1 : Number(a > b));
	const best = (all, by, sign) => {
		const key = picker(by);
		let top;
		for (const x of all) {
			if (top === undefined || order(key(x), key(top)) === sign) top = x;
		}
		return top;
	};
	const bisect = (all, goesRight) => {
		let [low, high] = [0, all.length];
		while (low < high) {
			const middle = (low + high) >>> 1;
			if (goesRight(all[middle])) low = middle + 1;
			else high = middle;
		}
		return low;
	};
	const gather = (all, by, add) => {
		const groups = Object.create(null);
		for (const x of items(all)) {
			const key = picker(by)(x);
			groups[key] = add(groups[key], x);
		}
		return { ...groups };
	};
	const isObject = (x) => typeof x === "object" && x !== null;
	const _ = {
		chunk: (all, n = 1) =>
			_.range(0, all.length, n).map((i) => all.slice(i, i + n)),
		clamp: (x, low, high) => Math.max(low, Math.min(x, high)),
		clone: (x) => (Array.isArray(x) ? [...x] : isObject(x) ? { ...x } : x),
		cloneDeep: (x) => structuredClone(x),
		countBy: (all, by = same) => gather(all, by, (n = 0) => n + 1),
		fill: (all, ...rest) => all.fill(...rest),
		first: (all) => all[0],
		flatten: (all) => all.flat(),
		groupBy: (all, by = same) =>
			gather(all, by, (group = [], x) => {
				group.push(x);
				return group;
			}),
		isEmpty: (x) => _.size(x) === 0,
		isEqual(a, b) {
			if (!isObject(a) || !isObject(b)) return a === b || Object.is(a, b);
			if (_.size(a) !== _.size(b)) return false;
			if (a instanceof Set) return [...a].every((x) => b.has(x));
			if (a instanceof Map) {
				return [...a].every(([key, x]) => _.isEqual(x, b.get(key)));
			}
			return Object.keys(a).every((key) => _.isEqual(a[key], b[key]));
		},
		last: (all) => all[all.length - 1],
		max: (all) => best(all, same, 1),
		maxBy: (all, by = same) => best(all, by, 1),
		memoize(f, keyOf = same) {
			const remembered = (...args) => {
				const key = keyOf(...args);
				if (!remembered.cache.has(key)) remembered.cache.set(key, f(...args));
				return remembered.cache.get(key);
			};
			remembered.cache = new Map();
			return remembered;
		},
		min: (all) => best(all, same, -1),
		minBy: (all, by = same) => best(all, by, -1),
		range(from, to, by) {
			const [start, end] = to === undefined ? [0, from] : [from, to];
			const step = by ?? (end < start ? -1 : 1);
			const length = Math.ceil((end - start) / (step || 1));
			return Array.from({ length }, (_x, i) => start + i * step);
		},
		size: (x) =>
			x instanceof Map || x instanceof Set ? x.size : items(x).length,
		sortBy(all, ...by) {
			const keys = by.length ? by.flat().map(picker) : [same];
			return items(all).sort((a, b) =>
				keys.reduce((sign, key) => sign || order(key(a), key(b)), 0),
			);
		},
		sortedIndex: (all, x) => bisect(all, (y) => y < x),
		sortedLastIndex: (all, x) => bisect(all, (y) => y <= x),
		sum: (all) => _.sumBy(all, same),
		sumBy: (all, by) => all.reduce((total, x) => total + picker(by)(x), 0),
		times: (n, f = same) => _.range(0, n, 1).map((i) => f(i)),
		uniq: (all) => [...new Set(all)],
		values: items,
		zip: (...rows) =>
			_.times(_.max(rows.map((row) => row.length)) ?? 0, (i) =>
				rows.map((row) => row[i]),
			),
	};
	globalThis._ = _;
}
