// What is precompiled in place of bits/stdc++.h.
#include <bits/stdc++.h>

// GCC puts off instantiating a template until the end of each program, where
// that takes most of the time. Evaluating it as a constant makes GCC do it now.
#if __cpp_lib_constexpr_string >= 201907L && __cpp_lib_constexpr_vector >= 201907L
namespace chalkboard_precompiled {

template <class Char> constexpr bool use_string() {
  const Char one = 'a';
  std::basic_string<Char> s, full(3, one), copy(full), plain(full.c_str()), counted(full.data(), 2);
  std::basic_string<Char> ranged(full.begin(), full.end()), pointed(full.data(), full.data() + 1), moved(std::move(pointed));
  s = full;
  s = std::move(copy);
  s.assign(full.c_str()).append(full).append(full.c_str(), 1).append(2, one);
  ((s += full) += one) += full.c_str();
  s.reserve(50);
  s.resize(4);
  s.insert(0, full).insert(0, 1, one).erase(0, 1).replace(0, 1, full).push_back(one);
  s.swap(full);
  s = s.substr(1) + full + one + full.c_str();
  return s.find(full) + s.find(one) + s.rfind(one) + s.compare(full) + 1 != 0;
}

template <class Item> constexpr bool use_vector() {
  const Item item{};
  std::vector<Item> v, sized(2), filled(2, item), copy(filled), listed{item};
  v = filled;
  v = std::move(copy);
  v.push_back(item);
  v.push_back(Item{});
  v.resize(5);
  v.assign(3, item);
  v.reserve(200);
  v[0] = v.back();
  v.pop_back();
  return !v.empty() && v.begin() + v.size() == v.end();
}

template <class Item> constexpr bool use_sort() {
  std::vector<Item> v(2);
  std::sort(v.begin(), v.end());
  std::reverse(v.begin(), v.end());
  return true;
}

static_assert(use_string<char>() && use_string<wchar_t>() && use_string<char8_t>() && use_string<char16_t>() &&
              use_string<char32_t>());
static_assert(use_vector<int>() && use_vector<long long>() && use_vector<bool>() && use_vector<char>() &&
              use_vector<std::string>() && use_vector<std::vector<int>>() && use_vector<std::pair<int, int>>());
static_assert(use_sort<int>() && use_sort<long long>());

} // namespace chalkboard_precompiled
#endif
