#include <stdbool.h>
#include <stdio.h>

bool canWin(int n) {
    for (int x = 1; x < n; x++) {
        if (n % x == 0 && !canWin(n - x)) {
            return true;
        }
    }
    return false;
}

int main(void) {
    int n;
    scanf("%d", &n);
    printf("%s\n", canWin(n) ? "true" : "false");
    return 0;
}
