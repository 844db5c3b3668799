// The commonest algorithms of std::ranges, which the WebAssembly compiler's library lacks.
#pragma once

#include <algorithm>
#include <iterator>
#include <utility>

namespace janken::ranges {

template <class Range, class Test>
constexpr bool any_of(const Range& range, Test test) {
    return std::any_of(range.begin(), range.end(), std::move(test));
}

template <class Range, class Test>
constexpr bool all_of(const Range& range, Test test) {
    return std::all_of(range.begin(), range.end(), std::move(test));
}

template <class Range, class Test>
constexpr bool none_of(const Range& range, Test test) {
    return std::none_of(range.begin(), range.end(), std::move(test));
}

template <class Range, class Value>
constexpr auto count(const Range& range, const Value& value) {
    return std::count(range.begin(), range.end(), value);
}

template <class Range, class Test>
constexpr auto count_if(const Range& range, Test test) {
    return std::count_if(range.begin(), range.end(), std::move(test));
}

template <class Range, class Value>
constexpr auto find(Range& range, const Value& value) {
    return std::find(range.begin(), range.end(), value);
}

template <class Range, class Test>
constexpr auto find_if(Range& range, Test test) {
    return std::find_if(range.begin(), range.end(), std::move(test));
}

template <class Range, class Value>
constexpr bool contains(const Range& range, const Value& value) {
    return std::find(range.begin(), range.end(), value) != range.end();
}

template <class Range, class... Less>
constexpr auto max_element(Range& range, Less... less) {
    return std::max_element(range.begin(), range.end(), std::move(less)...);
}

template <class Range, class... Less>
constexpr void sort(Range& range, Less... less) {
    std::sort(range.begin(), range.end(), std::move(less)...);
}

template <class Range, class... Less>
void stable_sort(Range& range, Less... less) {
    std::stable_sort(range.begin(), range.end(), std::move(less)...);
}

}  // namespace janken::ranges
