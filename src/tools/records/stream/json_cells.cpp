#include "tools/records/stream/json_cells.hpp"

#include <charconv>
#include <optional>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>
#include <simdjson.h>

#include "janken/text/prose.hpp"
#include "tools/records/stream/input.hpp"
#include "tools/records/stream/json_walk.hpp"

namespace janken::records {
namespace {

using simdjson::dom::element;
using simdjson::dom::element_type;

static_assert(input_padding >= simdjson::SIMDJSON_PADDING);

/// Python writes these for numbers that JSON lacks.
std::optional<std::string_view> find_non_number(std::string_view text) {
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n{}[],:", at)) < text.size();) {
        const std::string_view rest = text.substr(at);
        const std::string_view value = rest.substr(0, json_value_end(rest).value_or(rest.size()));
        if (value == "NaN" || value == "Infinity" || value == "-Infinity") {
            return value;
        }
        at += value.size();
    }
    return std::nullopt;
}

std::string cause_of(simdjson::error_code error, std::string_view text) {
    if (const auto value = find_non_number(text)) {
        return fmt::format("{} is not a JSON number; write null in its place", backquoted(*value));
    }
    switch (error) {
        case simdjson::UTF8_ERROR: return "it is not UTF-8; name its encoding with --encoding";
        case simdjson::UNCLOSED_STRING: return "a quote is never closed";
        case simdjson::UNESCAPED_CHARS: return "a string holds a line break or a control character";
        case simdjson::STRING_ERROR: return "a string holds a wrong escape";
        case simdjson::NUMBER_ERROR: return "a number is malformed, or does not fit in 64 bits";
        case simdjson::DEPTH_ERROR: return "it is nested too deeply";
        case simdjson::T_ATOM_ERROR:
        case simdjson::F_ATOM_ERROR:
        case simdjson::N_ATOM_ERROR: return "a word other than true, false or null has no quotes";
        default: return "a bracket, a comma or a double quote is missing or out of place";
    }
}

Cell cell_of(element value, Row& row) {
    switch (value.type()) {
        case element_type::STRING: return {value.get_string().value_unsafe()};
        case element_type::NULL_VALUE: return {"null", {}, CellKind::null};
        case element_type::INT64:
            return {row.rewritten.emplace_back(fmt::to_string(value.get_int64().value_unsafe()))};
        default: return {row.rewritten.emplace_back(simdjson::minify(value))};
    }
}

/// Moves `value` to its member `step`, if it has one.
bool descend(element& value, const std::string& step, Row& row) {
    if (value.is_array()) {
        std::size_t number = 0;
        std::from_chars(step.data(), step.data() + step.size(), number);
        return value.at(number - 1).get(value) == simdjson::SUCCESS;
    }
    simdjson::dom::object members;
    if (value.get(members) != simdjson::SUCCESS) {
        return false;
    }
    bool found = false;
    for (auto member = members.begin(), end = members.end(); member != end; ++member) {
        if (member.key_equals(step)) {
            if (found) {
                row.fault = fmt::format("the key {} is there twice", backquoted(step));
            }
            value = member.value();
            found = true;
        }
    }
    return found;
}

}  // namespace

class JsonCells::Parser {
public:
    explicit Parser(JsonColumns columns) : columns_(std::move(columns)) {
        for (std::size_t i = 0; i < columns_.known.size(); ++i) {
            by_name_.emplace(columns_.known[i].name, i);
        }
    }

    bool read(std::string_view text, Row& row) {
        row.clear();
        row.raw = text;
        element top;
        if (const auto error = parser_.parse(text.data(), text.size(), false).get(top);
            error != simdjson::SUCCESS) {
            row.fault = fmt::format("this is not valid JSON: {}", cause_of(error, text));
            return false;
        }
        if (!top.is_object() && !top.is_array()) {
            row.fault = "a round must be a JSON object or list";
            return true;
        }
        row.cells.resize(columns_.known.size(), absent);
        if (columns_.discover) {
            discover(top, row);
        }
        for (const std::size_t column : columns_.wanted) {
            pick(top, column, row);
        }
        return true;
    }

    const std::vector<JsonColumn>& columns() const { return columns_.known; }

private:
    static constexpr Cell absent{{}, {}, CellKind::absent};
    static constexpr std::size_t most_columns = 1024;
    static constexpr std::size_t longest_name = 1024;

    void pick(element value, std::size_t column, Row& row) const {
        for (const std::string& step : columns_.known[column].steps) {
            if (!descend(value, step, row)) {
                return;
            }
        }
        row.cells[column] = cell_of(value, row);
    }

    void discover(element value, Row& row) {
        if (value.is_object()) {
            const simdjson::dom::object members = value.get_object().value_unsafe();
            for (const auto member : members) {
                discover_member(member.key, member.value, row);
            }
        } else if (value.is_array()) {
            const simdjson::dom::array members = value.get_array().value_unsafe();
            std::size_t number = 0;
            for (const element member : members) {
                discover_member(std::to_string(++number), member, row);
            }
        } else if (by_name_.contains(here_.name)) {
            row.cells[by_name_.at(here_.name)] = cell_of(value, row);
        } else if (columns_.known.size() < most_columns) {
            by_name_.emplace(here_.name, columns_.known.size());
            columns_.known.push_back(here_);
            row.cells.push_back(cell_of(value, row));
        }
    }

    void discover_member(std::string_view step, element value, Row& row) {
        const std::size_t size = here_.name.size();
        if (size + step.size() < longest_name) {
            here_.name.append(here_.steps.empty() ? "" : ".").append(step);
            here_.steps.emplace_back(step);
            discover(value, row);
            here_.steps.pop_back();
            here_.name.resize(size);
        }
    }

    simdjson::dom::parser parser_;
    JsonColumns columns_;
    std::unordered_map<std::string, std::size_t> by_name_;
    JsonColumn here_;
};

JsonCells::JsonCells(JsonColumns columns) : parser_(std::make_unique<Parser>(std::move(columns))) {}

JsonCells::~JsonCells() = default;

bool JsonCells::read(std::string_view text, Row& row) {
    return parser_->read(text, row);
}

const std::vector<JsonColumn>& JsonCells::columns() const {
    return parser_->columns();
}

}  // namespace janken::records
