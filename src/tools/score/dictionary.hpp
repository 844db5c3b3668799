// Texts as small numbers. A log may hold millions of names, so they lie end to end in one string.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace janken::score {

/// A text, by the order in which it was added.
using Key = std::uint32_t;
constexpr Key no_key = ~Key{0};

class Texts {
public:
    Key add(std::string_view text) {
        bytes_.append(text);
        starts_.push_back(bytes_.size());
        return static_cast<Key>(size() - 1);
    }

    /// It lasts until the next is added.
    std::string_view operator[](std::size_t key) const {
        return {bytes_.data() + starts_[key], starts_[key + 1] - starts_[key]};
    }

    std::size_t size() const { return starts_.size() - 1; }
    std::size_t bytes() const { return bytes_.size(); }

    void clear() {
        bytes_.clear();
        starts_.resize(1);
    }

private:
    std::string bytes_;
    std::vector<std::size_t> starts_{0};
};

/// Texts that are all different.
class Dictionary {
public:
    /// The key that it has, or else a new one.
    Key add(std::string_view text);

    /// `no_key` if it is not there.
    Key find(std::string_view text) const;

    std::string_view operator[](std::size_t key) const { return texts_[key]; }

    /// Nothing for `no_key`.
    std::optional<std::string_view> text_of(Key key) const {
        return key == no_key ? std::nullopt : std::optional(texts_[key]);
    }

    std::size_t size() const { return texts_.size(); }
    std::size_t bytes() const { return texts_.bytes(); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        Key key = no_key;
    };

    std::size_t place_of(std::string_view text, std::uint32_t hash) const;
    void grow();

    Texts texts_;
    std::vector<Slot> slots_ = std::vector<Slot>(8);  ///< A power of two, at most half in use.
};

}  // namespace janken::score
