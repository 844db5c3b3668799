#include "table/stream/json_cells.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include <simdjson.h>

#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/stream/input.hpp"
#include "table/stream/json_walk.hpp"
#include "table/stream/words.hpp"

namespace janken::table {
namespace {

namespace ondemand = simdjson::ondemand;
using simdjson::error_code;

static_assert(input_padding >= simdjson::SIMDJSON_PADDING);

std::string_view cause_of(error_code error) {
    switch (error) {
        case simdjson::UTF8_ERROR: return "it is not UTF-8";
        case simdjson::UNCLOSED_STRING: return "a quote is never closed";
        case simdjson::UNESCAPED_CHARS: return "a string holds a line break or a control character";
        case simdjson::T_ATOM_ERROR: return "a word other than true, false or null has no quotes";
        default: return "a bracket, a comma or a double quote is missing or out of place";
    }
}

/// `find_last_not_of` calls a function for each byte.
std::string_view without_last_spaces(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') {
        text.remove_suffix(1);
    }
    return text;
}

/// Python writes the last two for numbers that JSON lacks.
bool may_stand_bare(std::string_view token) {
    return token.find_first_of("-0123456789") == 0 || token == "true" || token == "false" ||
           token == "null" || token == "NaN" || token == "Infinity";
}

std::string_view between(const char* begin, const char* end) {
    return {begin, static_cast<std::size_t>(end - begin)};
}

/// The text of the string that starts at `inside`, if it has no escape.
std::optional<std::string_view> plain_string(const char* inside) {
    const char* end = inside;
    while (*end != '"' && *end != '\\') {
        ++end;
    }
    return *end == '"' ? std::optional(between(inside, end)) : std::nullopt;
}

/// For a string that cannot be unescaped, such as half an emoji that a program cut off.
std::string_view as_written(const char* inside) {
    const char* end = inside;
    while (*end != '"') {
        end += *end == '\\' ? 2 : 1;
    }
    return between(inside, end);
}

}  // namespace

/// A short key with its closing quote, to be compared in two words.
class WrittenKey {
public:
    explicit WrittenKey(std::string key) {
        if (key.size() < sizeof words_ && key.find_first_of("\"\\") == std::string::npos) {
            size_ = key.size() + 1;
            key.push_back('"');
            key.resize(sizeof words_);
            words_ = words_of<2>(key.data(), size_);
        }
    }

    /// False also for a key that is long, or has an escape.
    bool starts(const char* inside) const {
        const std::array<Word, 2> words = words_of<2>(inside, size_);
        return ((words[0] ^ words_[0]) | (words[1] ^ words_[1])) == 0;
    }

private:
    std::array<Word, 2> words_{1, 0};  // No text of size 0 has these.
    std::size_t size_ = 0;
};

class JsonCells::Parser {
    /// A key, and the keys that have been seen inside its value.
    struct KeyNode {
        std::string step;
        WrittenKey written{step};
        std::vector<KeyNode> inner;
        std::optional<std::size_t> column;
        bool wanted = false;        ///< It, or a key inside it.
        std::uint64_t seen_in = 0;  ///< The number of the last row that had it.

        /// Keys are short, and a call of memcmp costs more than this loop.
        bool is(std::string_view key) const {
            return step.size() == key.size() &&
                   std::mismatch(key.begin(), key.end(), step.begin()).first == key.end();
        }

        /// Most rows have their keys in one order, so the search starts at `hint`.
        KeyNode* find(std::string_view key, std::size_t hint) {
            if (hint < inner.size() && inner[hint].is(key)) {
                return &inner[hint];
            }
            const auto found =
                ranges::find_if(inner, [&](const KeyNode& node) { return node.is(key); });
            return found == inner.end() ? nullptr : &*found;
        }
    };

public:
    explicit Parser(const JsonColumns& columns)
        : known_(columns.known), discover_(columns.discover) {
        for (std::size_t column = 0; column < known_.size(); ++column) {
            const bool wanted = ranges::count(columns.wanted, column) > 0;
            if (wanted || discover_) {
                plant(column, wanted);
            }
        }
    }

    bool read(std::string_view text, Row& row) {
        forget_lines();
        start_row(text, row);
        has_escapes_ = text.find('\\') != std::string_view::npos;
        const error_code error = read_top(text, row);
        if (error != simdjson::SUCCESS) {
            row.cells.clear();
            row.fault = fmt::format("this is not valid JSON: {}", cause_of(error));
        }
        return error == simdjson::SUCCESS;
    }

    std::size_t read_line(std::string_view text, Row& row) {
        if (next_line_ == line_ends_.size() && !index_lines(text)) {
            return 0;
        }
        const std::size_t start = next_line_ == 0 ? 0 : line_ends_[next_line_ - 1];
        const std::size_t end = line_ends_[next_line_++];
        const std::size_t bytes = end - start;
        start_row(text.substr(0, bytes - (text[bytes - 2] == '\r' ? 2 : 1)), row);
        ondemand::value value;
        const char* after = nullptr;
        // The line is one value exactly if that ends at the comma which stands for the line's end.
        if ((*element_).get(value) != simdjson::SUCCESS ||
            read_container(text[0], value, top_, row) != simdjson::SUCCESS ||
            document_.current_location().get(after) != simdjson::SUCCESS ||
            after != list_.data() + end) {
            give_up();
            return 0;
        }
        ++element_;
        return bytes;
    }

    void forget_lines() {
        line_ends_.clear();
        next_line_ = 0;
    }

    const std::vector<JsonColumn>& columns() const { return known_; }

private:
    static constexpr std::size_t indexed_at_once = 8192;
    static constexpr std::size_t deepest = 64;
    static constexpr std::size_t longest_key = 1024;

    void plant(std::size_t column, bool wanted) {
        KeyNode* node = &top_;
        for (const std::string& step : known_[column].steps) {
            KeyNode* const found = node->find(step, 0);
            node = found != nullptr ? found : &node->inner.emplace_back(KeyNode{step});
            node->wanted = node->wanted || wanted;
        }
        node->column = column;
    }

    void start_row(std::string_view text, Row& row) {
        row.clear_but_cells();
        row.raw = text;
        row.cells.resize(known_.size());
        std::fill(row.cells.begin(), row.cells.end(), Cell{.kind = CellKind::absent});
        ++rows_;
        way_.clear();
    }

    /// Copies some whole lines between brackets, with commas for their ends.
    bool index_lines(std::string_view text) {
        forget_lines();
        if (discover_ || lines_alone_ > 0) {
            lines_alone_ -= discover_ ? 0 : 1;
            return false;
        }
        text = text.substr(0, indexed_at_once);
        list_.resize(1 + indexed_at_once + input_padding, '[');
        std::copy(text.begin(), text.end(), list_.begin() + 1);
        const bool has_returns = text.find('\r') != std::string_view::npos;
        for (std::size_t start = 0;
             start < text.size() && (text[start] == '{' || text[start] == '[');) {
            const std::size_t feed = text.find('\n', start);
            if (feed == std::string_view::npos ||
                (has_returns && text.find('\r', start) < feed - 1)) {
                break;
            }
            start = feed + 1;
            list_[start] = ',';
            line_ends_.push_back(start);
        }
        if (line_ends_.empty()) {
            return give_up();
        }
        const std::size_t size = line_ends_.back() + 1;
        list_[size - 1] = ']';
        list_[size] = ' ';  // On Demand looks at this byte after a bracket too few.
        has_escapes_ = text.find('\\') != std::string_view::npos;
        ondemand::array lines;
        return (parser_.iterate(list_.data(), size, list_.size()).get(document_) ==
                    simdjson::SUCCESS &&
                document_.get_array().get(lines) == simdjson::SUCCESS &&
                lines.begin().get(element_) == simdjson::SUCCESS) ||
               give_up();
    }

    /// Where odd lines are many, indexing the rest again after each would be wasted.
    bool give_up() {
        forget_lines();
        lines_alone_ = 64;
        return false;
    }

    error_code read_container(char opener, ondemand::value& value, KeyNode& node, Row& row) {
        return opener == '{' ? read_object(value, node, row) : read_list(value, node, row);
    }

    error_code read_top(std::string_view text, Row& row) {
        ondemand::document document;
        SIMDJSON_TRY(parser_.iterate(text, text.size() + input_padding).get(document));
        const std::size_t start = text.find_first_not_of(json_spaces);
        const char opener = start == std::string_view::npos ? ' ' : text[start];
        if (opener != '{' && opener != '[') {
            row.cells.clear();
            row.fault = "a round must be a JSON object or list";
            return simdjson::SUCCESS;
        }
        const char closer = without_last_spaces(text).back();
        if (closer != (opener == '{' ? '}' : ']')) {
            return simdjson::TAPE_ERROR;
        }
        ondemand::value top;
        SIMDJSON_TRY(document.get_value().get(top));
        SIMDJSON_TRY(read_container(opener, top, top_, row));
        const bool at_end = document.current_location().error() == simdjson::OUT_OF_BOUNDS;
        return at_end ? simdjson::SUCCESS : simdjson::TRAILING_CONTENT;
    }

    error_code read_object(ondemand::value& value, KeyNode& node, Row& row) {
        ondemand::object object;
        SIMDJSON_TRY(value.get_object().get(object));
        std::size_t hint = 0;
        for (auto member : object) {
            SIMDJSON_TRY(member.error());
            ondemand::field& field = member.value_unsafe();
            const char* const inside = field.key().raw();
            if (hint < node.inner.size() && node.inner[hint].written.starts(inside)) {
                SIMDJSON_TRY(read_member(&node.inner[hint++], field.value(), row));
                continue;
            }
            std::string_view key;
            if (const auto plain = plain_string(inside)) {
                key = *plain;
            } else if (field.unescaped_key().get(key) != simdjson::SUCCESS) {
                key = as_written(inside);
            }
            SIMDJSON_TRY(read_member(node_of(key, node, hint, row), field.value(), row));
        }
        return simdjson::SUCCESS;
    }

    error_code read_list(ondemand::value& value, KeyNode& node, Row& row) {
        ondemand::array list;
        SIMDJSON_TRY(value.get_array().get(list));
        std::size_t hint = 0;
        std::size_t place = 0;
        for (auto element : list) {
            SIMDJSON_TRY(element.error());
            const fmt::format_int key(++place);
            SIMDJSON_TRY(read_member(node_of({key.data(), key.size()}, node, hint, row),
                                     element.value_unsafe(), row));
        }
        return simdjson::SUCCESS;
    }

    /// Null for a key that is not read.
    [[gnu::always_inline]] KeyNode* node_of(std::string_view key, KeyNode& outer, std::size_t& hint,
                                            Row& row) {
        KeyNode* node = outer.find(key, hint);
        if (node == nullptr && discover_) {
            node = discover(key, outer, row);
        }
        hint += node == nullptr ? 0 : 1;
        return node;
    }

    [[gnu::always_inline]] error_code read_member(KeyNode* node, ondemand::value& value, Row& row) {
        const std::string_view token = value.raw_json_token();
        if (token.empty() || token[0] == ',' || token[0] == ':' || token[0] == '}' ||
            token[0] == ']') {
            return simdjson::TAPE_ERROR;
        }
        if (node == nullptr) {
            return simdjson::SUCCESS;
        }
        if (node->wanted && node->seen_in == rows_) {
            row.fault = fmt::format("the key {} is there twice", backquoted(node->step));
        }
        node->seen_in = rows_;
        if (token[0] != '{' && token[0] != '[') {
            return read_scalar(token, value, *node, row);
        }
        way_.push_back(node);
        SIMDJSON_TRY(read_container(token[0], value, *node, row));
        way_.pop_back();
        return simdjson::SUCCESS;
    }

    KeyNode* discover(std::string_view key, KeyNode& outer, Row& row) {
        // Keys that hold only other keys are no columns, but they too must end somewhere.
        if (known_.size() >= most_keys || discovered_ == deepest * most_keys ||
            way_.size() == deepest || key.size() > longest_key) {
            row.is_cut = true;
            return nullptr;
        }
        ++discovered_;
        return &outer.inner.emplace_back(KeyNode{std::string(key)});
    }

    [[gnu::always_inline]] error_code read_scalar(std::string_view token, ondemand::value& value,
                                                  KeyNode& node, Row& row) {
        if (!node.column) {
            if (!discover_) {
                return simdjson::SUCCESS;
            }
            add_column(node, row);
        }
        Cell& cell = row.cells[*node.column];
        cell.kind = CellKind::text;
        if (token[0] != '"') {
            cell.text = without_last_spaces(token);
            cell.kind = cell.text == "null" ? CellKind::null : CellKind::text;
            return !node.wanted || may_stand_bare(cell.text) ? simdjson::SUCCESS
                                                             : simdjson::T_ATOM_ERROR;
        }
        if (!has_escapes_ || plain_string(token.data() + 1)) {
            cell.text = token.substr(1, token.rfind('"') - 1);
        } else if (value.get_string().get(cell.text) != simdjson::SUCCESS) {
            cell.text = as_written(token.data() + 1);
        }
        return simdjson::SUCCESS;
    }

    void add_column(KeyNode& node, Row& row) {
        std::vector<std::string> steps;
        steps.reserve(way_.size() + 1);
        for (const KeyNode* const outer : way_) {
            steps.push_back(outer->step);
        }
        steps.push_back(node.step);
        node.column = known_.size();
        known_.push_back({join(steps, "."), steps});
        row.cells.emplace_back();
    }

    ondemand::parser parser_;
    std::vector<JsonColumn> known_;
    bool discover_;
    KeyNode top_;
    std::vector<const KeyNode*> way_;  ///< To the object or list that is being read.
    std::size_t discovered_ = 0;
    std::uint64_t rows_ = 0;
    bool has_escapes_ = false;  ///< The row may have some.

    std::string list_;
    ondemand::document document_;
    ondemand::array_iterator element_;
    std::vector<std::size_t> line_ends_;  ///< In `list_`, the comma or bracket after each.
    std::size_t next_line_ = 0;
    std::size_t lines_alone_ = 0;
};

JsonCells::JsonCells(const JsonColumns& columns) : parser_(std::make_unique<Parser>(columns)) {}

JsonCells::~JsonCells() = default;

bool JsonCells::read(std::string_view text, Row& row) {
    return parser_->read(text, row);
}

std::size_t JsonCells::read_line(std::string_view text, Row& row) {
    return parser_->read_line(text, row);
}

void JsonCells::forget_lines() {
    parser_->forget_lines();
}

const std::vector<JsonColumn>& JsonCells::columns() const {
    return parser_->columns();
}

bool is_utf8(std::string_view text) {
    return simdjson::validate_utf8(text);
}

}  // namespace janken::table
