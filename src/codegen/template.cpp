#include "codegen/template.hpp"

#include <algorithm>

#include "codegen/literals.hpp"
#include "janken/text/ranges.hpp"
#include "render/view/view.hpp"

namespace janken::emit {
namespace {

constexpr std::string_view tag_start = "«";
constexpr std::string_view tag_end = "»";

struct Filler {
    const Fields& fields;
    std::vector<bool> conditions;
    std::string text;

    bool is_writing() const { return !ranges::contains(conditions, false); }

    void write(std::string_view more) { text += is_writing() ? more : ""; }

    /// Removes the tag at the start of `line`, and returns the field to write for it, if any.
    const Field* take_tag(std::string_view& line) {
        const std::size_t end = line.find(tag_end);
        const std::string tag(line.substr(tag_start.size(), end - tag_start.size()));
        line.remove_prefix(end + tag_end.size());
        if (tag.starts_with("if ")) {
            const auto is_set = [](const auto& value) { return !value.empty(); };
            conditions.push_back(is_writing() && std::visit(is_set, fields.at(tag.substr(3))));
        } else if (tag == "else") {
            conditions.back().flip();
        } else if (tag == "end") {
            conditions.pop_back();
        } else if (is_writing() && !tag.starts_with('#')) {
            return &fields.at(tag);
        }
        return nullptr;
    }

    void write_block(std::string_view margin, std::string_view tag) {
        if (const Field* field = take_tag(tag)) {
            const auto* items = std::get_if<std::vector<std::string>>(field);
            text += items != nullptr ? wrapped_list(*items, margin)
                                     : indented(std::get<std::string>(*field), margin);
        }
    }

    void write_line(std::string_view line) {
        for (auto at = line.find(tag_start); at != std::string::npos; at = line.find(tag_start)) {
            write(line.substr(0, at));
            line.remove_prefix(at);
            if (const Field* field = take_tag(line)) {
                text += std::get<std::string>(*field);
            }
        }
        write(line);
        write("\n");
    }
};

}  // namespace

std::string fill(std::string_view pattern, const Fields& fields) {
    Filler filler{.fields = fields};
    for (const std::string_view line : lines_of(pattern)) {
        const std::size_t margin = std::min(line.find_first_not_of(" \t"), line.size());
        const std::string_view rest = line.substr(margin);
        if (rest.starts_with(tag_start) && rest.find(tag_end) + tag_end.size() == rest.size()) {
            filler.write_block(line.substr(0, margin), rest);
        } else {
            filler.write_line(line);
        }
    }
    return std::move(filler.text);
}

std::string fill_template(std::string_view file_name, const Fields& fields) {
    using namespace std::string_view_literals;
    static const std::map<std::string_view, std::string_view> templates{
#include "embedded/code_templates.inc"
    };
    return fill(templates.at(file_name), fields);
}

}  // namespace janken::emit
