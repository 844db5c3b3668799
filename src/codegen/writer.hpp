// Builds expressions and collects definitions in one target language. Callers write a variable as
// `$a`. A user's text may be passed only as the remarks of an array, which are escaped.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "codegen/syntax.hpp"

namespace janken::emit {

class Writer {
public:
    explicit Writer(const Syntax& syntax) : syntax_(syntax) {}

    const Syntax& syntax() const { return syntax_; }

    std::string real(const std::string& decimal) const;
    std::string equals(std::string_view left, std::string_view right) const;
    std::string quotient(std::string_view value, std::uint64_t divisor) const;
    std::string product(std::string_view left,
                        std::string_view right) const;  ///< For use in a sum.
    std::string two_bits(std::string_view value, std::string_view place) const;
    std::string element(std::string_view array, std::string_view at) const;
    std::string byte(std::string_view text, std::string_view at);
    std::string call(std::string_view function, std::string_view a, std::string_view b) const;

    std::string let(std::string_view name, std::string_view value) const;
    std::string when(std::string_view test, std::string_view body) const;
    std::string result(std::string_view value) const;

    /// `last` and `either` write the statements that end a function.
    std::string last(std::string_view value) const;
    std::string either(std::string_view test, std::string_view yes, std::string_view no) const;

    /// `function` and `array` add a definition with the comment `why`, and return its name. An
    /// identical definition is reused, and a name that is taken gets a number. A function returns
    /// an integer unless `type` is given. With `remarks`, each item gets a line and a comment.
    std::string function(std::string_view name, std::string_view why, std::string_view body,
                         std::string_view type = "");
    std::string array(std::string_view type, std::string_view name, std::string_view why,
                      std::span<const std::string> items,
                      std::span<const std::string> remarks = {});

    /// Replaces each `$` with the language's sigil for variables, if it has one.
    std::string with_sigils(std::string_view code) const;

    const std::string& definitions() const { return definitions_; }
    bool reads_bytes() const { return reads_bytes_; }

private:
    /// The name in the language's style, and whether it is still to be defined.
    std::pair<std::string, bool> declare(std::string_view name, LetterCase letter_case,
                                         std::string_view why, const std::string& content);
    std::string items_of(std::span<const std::string> items,
                         std::span<const std::string> remarks) const;
    std::string inner(std::string_view expression) const;
    std::string indexed(std::string_view pattern, std::string_view array,
                        std::string_view at) const;

    Syntax syntax_;
    std::string definitions_;
    std::map<std::string, std::string> name_by_content_;
    std::map<std::string, int> uses_of_name_;
    bool reads_bytes_ = false;
};

}  // namespace janken::emit
