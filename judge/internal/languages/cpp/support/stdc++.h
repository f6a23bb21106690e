// The whole standard library, for compilers that have no such header.
#if __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
#elif !defined(CHALKBOARD_STDCXX)
#define CHALKBOARD_STDCXX
#include <algorithm>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <condition_variable>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numeric>
#include <queue>
#include <random>
#include <ratio>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus > 201703L && __has_include(<ranges>)
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// Two of GCC's own functions, which solutions count on. libc++ has a __gcd, but for unsigned numbers only.
namespace std {
template <class T> constexpr T chalkboard_gcd(T a, T b) { return b == 0 ? a : chalkboard_gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return T(63 - __builtin_clzll((unsigned long long)n)); }
} // namespace std
#define __gcd chalkboard_gcd
#endif
