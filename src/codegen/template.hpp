// The template engine. A file in templates/ reads as the generated code will, with tags where the
// game comes in. No target language uses the tags' marks:
//
//   «name»                                   a field
//   «if name» ... «else» ... «end»           the first part unless that field is empty
//   «# remark»                               nothing
//
// A tag alone on its line stands for whole lines, at the line's indentation.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace janken::emit {

/// A text, or a list. The items of a list are wrapped into lines, with a comma after each.
using Field = std::variant<std::string, std::vector<std::string>>;
using Fields = std::map<std::string, Field, std::less<>>;

/// A field that is only for `«if»`.
inline Field flag(bool is_set) {
    return is_set ? "yes" : "";
}

/// Replaces the tags of `pattern`. Tags inside a field's own text are left as they are.
std::string fill(std::string_view pattern, const Fields& fields);

/// Fills the file of that name in templates/, which the build has embedded.
std::string fill_template(std::string_view file_name, const Fields& fields);

}  // namespace janken::emit
