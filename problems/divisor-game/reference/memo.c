#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* -1 is unknown; 1 means that the player to move wins, 0 that they lose. */
int memo[1001];
bool initialized = false;

bool canWin(int n) {
    if (n == 1) {
        return false;
    }
    if (memo[n] != -1) {
        return memo[n];
    }
    for (int x = 1; x < n; x++) {
        if (n % x == 0 && !canWin(n - x)) {
            memo[n] = 1;
            return true;
        }
    }
    memo[n] = 0;
    return false;
}

bool solution(int n) {
    if (!initialized) {
        memset(memo, -1, sizeof(memo));
        initialized = true;
    }
    return canWin(n);
}

int main(void) {
    int n;
    scanf("%d", &n);
    printf("%s\n", solution(n) ? "true" : "false");
    return 0;
}
