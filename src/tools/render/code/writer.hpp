// Collects definitions in one language. The code handed to it writes a variable as `$a`, and holds
// no text of a user's but in the remarks of an array.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "tools/render/code/syntax.hpp"

namespace janken::emit {

class Writer {
public:
    explicit Writer(const Syntax& syntax) : syntax_(syntax) {}

    std::string number(std::uint64_t value) const;
    std::string equals(std::string_view left, std::string_view right) const;
    std::string quotient(std::string_view value, std::uint64_t divisor) const;
    std::string choice(std::string_view test, std::string_view yes, std::string_view no) const;
    std::string element(std::string_view array, std::string_view at) const;
    std::string byte(std::string_view text, std::string_view at) const;

    std::string let(std::string_view name, std::string_view value) const;
    std::string when(std::string_view test, std::string_view body) const;
    std::string result(std::string_view value) const;
    std::string_view unused() const { return syntax_.unused; }

    /// Each gives the name to use. Something that is already defined is not defined again, and a
    /// name that is taken gets a number. With `remarks`, each item has a line and a comment. An
    /// array with no `type` holds strings.
    std::string function(std::string_view name, std::string_view why, std::string_view body);
    std::string array(std::string_view type, std::string_view name, std::string_view why,
                      std::span<const std::string> items,
                      std::span<const std::string> remarks = {});

    const std::string& definitions() const { return definitions_; }

private:
    std::string define(std::string_view pattern, std::string_view type, std::string_view name,
                       LetterCase letter_case, std::string_view why, const std::string& content);
    std::string items_of(std::span<const std::string> items,
                         std::span<const std::string> remarks) const;

    Syntax syntax_;
    std::string definitions_;
    std::map<std::string, std::string> name_by_content_;
    std::map<std::string, int> uses_of_name_;
};

}  // namespace janken::emit
