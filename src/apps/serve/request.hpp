// A request and its answer as plain values, and the little of HTTP's syntax that the site reads.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/phrases/language.hpp"

namespace janken::web {

constexpr std::string_view cookie_prefix = "janken-";

struct Request {
    std::string method = "GET";
    std::string target;  ///< "/rules?lang=ja".
    std::string body;
    std::string accept_language;
    std::string if_none_match;
    std::string host;
    std::map<std::string, std::string> cookies;  ///< Only names that start with `cookie_prefix`.
};

struct Response {
    int status = 200;
    std::string type = "text/plain";  ///< The media type. The body is always UTF-8.
    std::string body;
    std::map<std::string, std::string> headers;
    std::map<std::string, std::string> cookies;  ///< The browser keeps these until it closes.
};

/// A query or a form. Equal fields are all kept, in order, so `hand=rock&hand=rock` is a draw.
class Fields {
public:
    explicit Fields(std::string_view encoded);

    std::vector<std::string> all(const std::string& name) const;

    /// The first value of that name, or an empty text.
    std::string first(const std::string& name) const;

    /// The first value of every name.
    std::map<std::string, std::string> firsts() const { return {fields_.begin(), fields_.end()}; }

private:
    std::multimap<std::string, std::string> fields_;
};

/// Takes the text before `separator` off the front of `text`, and the separator with it.
std::string_view take_until(std::string_view& text, char separator);

/// The one of the three languages that an Accept-Language header likes best.
std::optional<Language> preferred_language(std::string_view header);

/// Whether a Host header names a server that listens on `host`. Any other name may be a foreign
/// site's, pointed at this machine so that its scripts can read these pages.
bool is_own_host(std::string_view header, std::string_view host);

}  // namespace janken::web
