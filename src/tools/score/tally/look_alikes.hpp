// Finds names that may be one name typed in two ways, such as `Bo` and `bo`.
#pragma once

#include <string_view>
#include <vector>

#include "tools/score/dictionary.hpp"

namespace janken::score {

/// It keeps only the names that are not in their plain form, so most names cost no memory.
class LookAlikes {
public:
    /// For a `name` that is not yet among `names`: the key of one with the same plain `form`.
    /// If there is none, gives `no_key`, and expects `name` to be added next.
    Key twin_of(std::string_view name, std::string_view form, const Dictionary& names) {
        if (const Key known = forms_.find(form); known != no_key) {
            return owners_[known];
        }
        const Key plain = form == name ? no_key : names.find(form);
        if (form != name && plain == no_key) {
            forms_.add(form);
            owners_.push_back(static_cast<Key>(names.size()));
        }
        return plain;
    }

    bool empty() const { return owners_.empty(); }

private:
    Dictionary forms_;
    std::vector<Key> owners_;  ///< For each form, the name that has it.
};

}  // namespace janken::score
