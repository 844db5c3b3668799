#include "tools/score/dictionary.hpp"

#include <functional>
#include <utility>

namespace janken::score {
namespace {

std::uint32_t hash_of(std::string_view text) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(text));
}

}  // namespace

Key Dictionary::add(std::string_view text) {
    if (2 * size() >= slots_.size()) {
        grow();
    }
    const std::uint32_t hash = hash_of(text);
    Slot& slot = slots_[place_of(text, hash)];
    if (slot.key == no_key) {
        slot = {hash, texts_.add(text)};
    }
    return slot.key;
}

Key Dictionary::find(std::string_view text) const {
    return slots_[place_of(text, hash_of(text))].key;
}

std::size_t Dictionary::place_of(std::string_view text, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    while (slots_[at].key != no_key &&
           (slots_[at].hash != hash || texts_[slots_[at].key] != text)) {
        at = (at + 1) & mask;
    }
    return at;
}

void Dictionary::grow() {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
    const std::size_t mask = slots_.size() - 1;
    for (const Slot& slot : old) {
        std::size_t at = slot.hash & mask;
        while (slot.key != no_key && slots_[at].key != no_key) {
            at = (at + 1) & mask;
        }
        if (slot.key != no_key) {
            slots_[at] = slot;
        }
    }
}

}  // namespace janken::score
