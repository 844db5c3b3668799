// Cuts JSON of any size into its rows, each small enough to parse by itself. The walk checks the
// punctuation around the rows; what is inside one is the parser's business.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace janken::table {

constexpr std::string_view json_spaces = " \t\r\n";

/// Where the value that `text` starts with ends, going by its brackets and quotes alone. Nothing
/// if it may go on past the end of `text`.
std::optional<std::size_t> json_value_end(std::string_view text);

struct JsonMember {
    std::string key;    ///< As written, in its quotes. A list's are "1", "2", ...
    std::string value;  ///< On one line, with nothing in it that steers a terminal.
};

/// The members of an object or list, with their values exactly as they were written.
std::vector<JsonMember> json_members(std::string_view text);

class JsonWalk {
public:
    enum class Kind { punctuation, other_value, row, fault };

    struct Step {
        Kind kind;
        std::size_t bytes = 0;
        std::string_view expected;  ///< After a fault.
    };

    /// In a document, the rows are the elements of its arrays; otherwise, the values at the top.
    explicit JsonWalk(bool document) : document_(document) {}

    /// Takes what `text` starts with, which is not a space. Nothing if more text is needed.
    std::optional<Step> step(std::string_view text);

    bool may_end() const { return !document_ || expect_ == Expect::end; }

    /// The keys down to the array that the walk is in, joined by dots.
    const std::string& array() const { return array_; }

private:
    enum class Expect { value, first_value, key, first_key, colon, comma, end };

    struct Level {
        char closer;
        std::string key;
    };

    std::optional<Step> value(std::string_view text);
    std::optional<Step> key(std::string_view text);
    Step open(char bracket);
    Step close();
    bool in_array() const { return !levels_.empty() && levels_.back().closer == ']'; }

    bool document_;
    Expect expect_ = Expect::value;
    std::vector<Level> levels_;
    std::string array_;
};

}  // namespace janken::table
