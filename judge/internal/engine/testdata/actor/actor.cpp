#include <cstdio>
#include <cstring>
#include <vector>

int main() {
	char act[8];
	scanf("%7s", act);
	std::vector<std::vector<char>> kept;
	if (!strcmp(act, "RE")) kept.at(1);
	for (volatile int i = 0; !strcmp(act, "TLE"); i = 0) {}
	while (!strcmp(act, "MLE") && kept.size() < 1024) kept.emplace_back(1 << 20, 1);
	while (!strcmp(act, "OLE")) printf("%999d", 0);
	printf("%s\n", kept.empty() || kept.back()[0] ? act : "");
}
