import sys
import threading


def ways(n, table):
    if table[n] == -1:
        table[n] = 0
        table[n] += 1 if n <= 1 else ways(n - 1, table) + ways(n - 2, table)
    return table[n]


def main():
    n = int(sys.stdin.readline())
    print(ways(n, [-1] * (n + 1)))


if __name__ == "__main__":
    threading.Thread(target=main).start()
