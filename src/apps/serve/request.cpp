#include "apps/serve/request.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include <httplib.h>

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
        fields_.emplace(httplib::detail::decode_url(std::string(name), true),
                        httplib::detail::decode_url(std::string(field), true));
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
        double weight = 1;
        std::from_chars(item.data(), item.data() + item.size(), weight);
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
