// A generated file is written as it will read, with tags where the game comes in. No language uses
// their marks:
//
//   «name»                                   a field
//   «if name» ... «else» ... «end»           by whether that field is empty
//
// A tag alone on its line stands for whole lines, at the line's indentation.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace janken::emit {

/// A text, or the items of a list, which fill their lines with a comma after each.
using Field = std::variant<std::string, std::vector<std::string>>;
using Fields = std::map<std::string, Field, std::less<>>;

/// A field that is only for `«if»`.
inline Field flag(bool is_set) {
    return is_set ? "yes" : "";
}

/// Tags inside a field stay text.
std::string fill(std::string_view pattern, const Fields& fields);

}  // namespace janken::emit
