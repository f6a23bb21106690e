# Each word is one change from an earlier one: from the latest, with the chance `straight`.
def grow(r, n, length, letters, straight):
    words = [r.string(length, letters)]
    seen = set(words)
    for _ in range(5 * n):
        if len(words) > n:
            break
        word = words[-1] if r.chance(straight) else words[r.int(0, len(words) - 1)]
        i = r.int(0, length - 1)
        word = word[:i] + r.string(1, letters) + word[i + 1:]
        if word not in seen:
            seen.add(word)
            words.append(word)
    return words if len(words) > 1 else words + ["q" + words[0][1:]]

def generate(r, size):
    words = grow(r, r.int(1, min(size, 4999)), r.choice([1, 2, 3, 3, 4, 4, 5, 6]), r.choice(["az", "abz", "abmz"]), 0.85)
    lost = r.choice([0, 0, 0.2])
    kept = [w for w in words[1:] if not r.chance(lost)]
    if not kept or r.chance(0.3):
        kept.append(words[0])
    return [words[0], words[-1], r.shuffle(kept)]

def worst(r, size):
    words = grow(r, min(size, 5000), 10, "abcdefghijklmnopqrstuvwxyz", 1.0)
    return [words[0], words[-1], r.shuffle(words[1:])]

# Each word has many neighbours, and the goal has none.
def crowded(r, size):
    words = grow(r, min(size, 5000) - 1, r.choice([4, 5]), "abcdefghij", 0.5)
    goal = "z" * len(words[0])
    return [words[0], goal, r.shuffle(words[1:] + [goal])]
