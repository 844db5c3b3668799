#include "apps/serve/request.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <utility>

#include "janken/text/fold.hpp"

namespace janken::web {
namespace {

bool is_address(int family, const std::string& name) {
    std::array<unsigned char, sizeof(in6_addr)> address{};
    return inet_pton(family, name.c_str(), address.data()) == 1;
}

bool is_loopback(const std::string& name) {
    return name == "localhost" || name == "::1" ||
           (name.starts_with("127.") && is_address(AF_INET, name));
}

/// "rock%21+x" is "rock! x". A `%` without two hexadecimal digits stands for itself.
std::string form_decoded(std::string_view encoded) {
    std::string text;
    for (std::size_t at = 0; at < encoded.size(); ++at) {
        const std::string_view digits = encoded.substr(at + 1, 2);
        unsigned char byte = 0;
        if (encoded[at] == '%' && digits.size() == 2 &&
            std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr == digits.data() + 2) {
            text += static_cast<char>(byte);
            at += 2;
        } else {
            text += encoded[at] == '+' ? ' ' : encoded[at];
        }
    }
    return text;
}

}  // namespace

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

Fields::Fields(std::string_view encoded) {
    while (!encoded.empty()) {
        std::string_view field = take_until(encoded, '&');
        const std::string_view name = take_until(field, '=');
        fields_.emplace(form_decoded(name), form_decoded(field));
    }
}

std::vector<std::string> Fields::all(const std::string& name) const {
    std::vector<std::string> values;
    for (auto [field, end] = fields_.equal_range(name); field != end; ++field) {
        values.push_back(field->second);
    }
    return values;
}

std::string Fields::first(const std::string& name) const {
    return fields_.contains(name) ? fields_.lower_bound(name)->second : "";
}

std::optional<Language> preferred_language(std::string_view header) {
    std::optional<Language> best;
    double best_weight = 0;
    while (!header.empty()) {
        std::string_view item = take_until(header, ',');
        const std::optional<Language> language = find_language(take_until(item, ';'));
        take_until(item, '=');
        const double weight = item.empty() ? 1 : std::strtod(std::string(item).c_str(), nullptr);
        if (language && weight > best_weight) {
            best = language;
            best_weight = weight;
        }
    }
    return best;
}

bool is_own_host(std::string_view header, std::string_view host) {
    // The port is passed over, since a tunnel or a container may forward another one.
    const bool bracketed = header.starts_with('[');
    header.remove_prefix(bracketed ? 1 : 0);
    const std::string name = fold(take_until(header, bracketed ? ']' : ':'));
    const std::string own = fold(host);
    return name == own || is_loopback(name) ||
           (!is_loopback(own) && (is_address(AF_INET, name) || is_address(AF_INET6, name)));
}

}  // namespace janken::web
