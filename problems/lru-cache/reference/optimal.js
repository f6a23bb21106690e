class LRUCache {
  constructor(capacity) {
    this.capacity = capacity;
    this.entries = new Map();
    // Closes the list into a ring, between the newest entry and the oldest.
    this.ends = { older: null, newer: null };
    this.ends.older = this.ends;
    this.ends.newer = this.ends;
  }

  get(key) {
    const entry = this.entries.get(key);
    if (entry === undefined) {
      return -1;
    }
    this.unlink(entry);
    this.append(entry);
    return entry.value;
  }

  put(key, value) {
    if (this.entries.has(key)) {
      this.unlink(this.entries.get(key));
    }
    const entry = { key, value, older: null, newer: null };
    this.entries.set(key, entry);
    this.append(entry);
    if (this.entries.size > this.capacity) {
      const oldest = this.ends.newer;
      this.unlink(oldest);
      this.entries.delete(oldest.key);
    }
  }

  unlink(entry) {
    entry.older.newer = entry.newer;
    entry.newer.older = entry.older;
  }

  append(entry) {
    entry.older = this.ends.older;
    entry.newer = this.ends;
    this.ends.older.newer = entry;
    this.ends.older = entry;
  }
}
