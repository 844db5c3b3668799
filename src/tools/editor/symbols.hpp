// Hands and tiers as symbols: where each is defined and used, and giving one a new name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/editor/buffer.hpp"

namespace janken::editor {

/// A hand or a tier. It is one symbol in the file that defines it and in each file that extends
/// that.
struct Symbol {
    std::string name;
    bool is_tier = false;
    Place definition;
};

/// The use of a name that covers the offset or ends at it.
std::optional<Use> use_at(const Buffer& buffer, std::size_t offset);

Symbol symbol_of(const Buffer& buffer, const Use& use);

/// The symbols that the buffer itself defines, in its order.
std::vector<Symbol> symbols_in(const Buffer& buffer);

/// Each use of the symbol, by any spelling, and its definition, in order. Empty if the buffer does
/// not know the symbol.
std::vector<Span> references_to(const Buffer& buffer, const Symbol& symbol);

/// Throws a `Failure` if the buffer only inherits the symbol.
void require_own(const Buffer& buffer, const Symbol& symbol);

/// Edits for each use of the name itself; aliases, labels and codes stay. Throws a `Failure` if the
/// new name is taken or is no name, or if errors hide a part of the buffer.
std::vector<Edit> rename(const Buffer& buffer, const Symbol& symbol, std::string_view new_name);

}  // namespace janken::editor
