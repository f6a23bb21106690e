#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *volatile kept;

int main(void) {
	char act[8];
	scanf("%7s", act);
	if (!strcmp(act, "RE")) return *kept;
	while (!strcmp(act, "TLE")) kept = NULL;
	for (int i = 0; i < 1024 && !strcmp(act, "MLE"); i++) memset(kept = malloc(1 << 20), 1, 1 << 20);
	while (!strcmp(act, "OLE")) printf("%999d", 0);
	puts(act);
}
