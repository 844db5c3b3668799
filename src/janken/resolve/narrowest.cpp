#include "janken/resolve/narrowest.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

std::pair<std::size_t, std::size_t> size_of(const Block& block) {
    return {block.rows.size() * block.columns.size(), block.written};
}

/// Lays blocks from the smallest up, so the first block to reach a cell is a minimal one. A later
/// block with another number must contain that block, or some other block that covers the cell.
class Tiler {
public:
    Tiler(std::span<const Block> blocks, const BlockArea& area, Binder& binder,
          const Reporter& reporter)
        : blocks_(blocks),
          area_(area),
          binder_(binder),
          reporter_(reporter),
          owners_(area.hands.size() * area.width, no_block),
          row_marks_(area.hands.size(), no_block),
          column_marks_(area.width, no_block) {}

    std::vector<std::uint32_t> run() {
        std::vector<std::uint32_t> order(blocks_.size());
        std::iota(order.begin(), order.end(), 0U);
        ranges::stable_sort(order, [&](std::uint32_t a, std::uint32_t b) {
            return size_of(blocks_[a]) < size_of(blocks_[b]);
        });
        for (const std::uint32_t block : order) {
            lay(block);
        }
        return std::move(owners_);
    }

private:
    std::span<const Block> blocks_;
    const BlockArea& area_;
    Binder& binder_;
    const Reporter& reporter_;
    std::vector<std::uint32_t> owners_;
    std::vector<std::uint32_t> row_marks_;  ///< The last block to be laid on each row.
    std::vector<std::uint32_t> column_marks_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> disputes_;

    std::size_t cell(HandId row, HandId column) const {
        return index(row) * area_.width + index(column);
    }

    Span span_of_block(const Block& block) const {
        return block.place.source == reporter_.source ? block.place.span : area_.fallback;
    }

    /// Whether `inner` lies strictly within `outer`, which must be the block that is being laid.
    bool is_narrower(const Block& inner, std::uint32_t outer) {
        binder_.spend(inner.rows.size() + inner.columns.size(), span_of_block(blocks_[outer]));
        const auto are_marked = [&](auto hands, const std::vector<std::uint32_t>& marks) {
            return ranges::all_of(hands, [&](HandId hand) { return marks[index(hand)] == outer; });
        };
        return size_of(inner) < size_of(blocks_[outer]) && are_marked(inner.rows, row_marks_) &&
               are_marked(inner.columns, column_marks_);
    }

    /// By cell, whether any block that is narrower than `outer` covers it.
    std::vector<bool> exceptions_to(std::uint32_t outer) {
        std::vector<bool> covered(owners_.size());
        binder_.spend(covered.size() / 64, span_of_block(blocks_[outer]));
        for (const Block& inner : blocks_) {
            if (is_narrower(inner, outer)) {
                binder_.spend(size_of(inner).first, span_of_block(blocks_[outer]));
                for (const HandId row : inner.rows) {
                    for (const HandId column : inner.columns) {
                        covered[cell(row, column)] = true;
                    }
                }
            }
        }
        return covered;
    }

    void lay(std::uint32_t later) {
        const Block& block = blocks_[later];
        binder_.spend(size_of(block).first, span_of_block(block));
        for (const HandId row : block.rows) {
            row_marks_[index(row)] = later;
        }
        for (const HandId column : block.columns) {
            column_marks_[index(column)] = later;
        }
        std::unordered_map<std::uint32_t, bool> holds;
        std::vector<bool> excepted;
        const auto gives_way = [&](std::uint32_t owner, std::size_t at) {
            const auto [known, is_new] = holds.try_emplace(owner);
            known->second = is_new ? is_narrower(blocks_[owner], later) : known->second;
            if (!known->second && excepted.empty()) {
                excepted = exceptions_to(later);
            }
            return known->second || excepted[at];
        };
        for (const HandId row : block.rows) {
            for (const HandId column : block.columns) {
                std::uint32_t& owner = owners_[cell(row, column)];
                if (owner == no_block) {
                    owner = later;
                } else if (blocks_[owner].value != block.value && area_.matters(row, column) &&
                           !gives_way(owner, cell(row, column))) {
                    add_dispute(std::minmax(owner, later), row, column);
                }
            }
        }
    }

    void add_dispute(std::pair<std::uint32_t, std::uint32_t> parties, HandId row, HandId column) {
        const Block& earlier = blocks_[parties.first];
        const Block& later = blocks_[parties.second];
        const std::string& hand = area_.hands[row].name;
        const auto [known, is_new] = disputes_.try_emplace(parties, reporter_.found.size());
        if (is_new) {
            std::string about = backquoted(hand);
            std::string entry = yaml_scalar(hand) + ": " + to_string(later.value);
            if (std::min(earlier.columns.size(), later.columns.size()) < area_.width) {
                const std::string& opponent = area_.hands[column].name;
                about += " against " + backquoted(opponent);
                entry = fmt::format("{}: {{{}: {}}}", yaml_scalar(hand), yaml_scalar(opponent),
                                    to_string(later.value));
            }
            reporter_
                .add(Code::contradiction, span_of_block(later),
                     {"two numbers disagree about " + about, "this gives " + to_string(later.value),
                      size_of(earlier).first == 1 && size_of(later).first == 1
                          ? "delete one of the two"
                          : fmt::format("neither is narrower than the other; delete one, or add a "
                                        "narrower entry such as `{}`",
                                        printable(entry))})
                .notes = {{"this gives " + to_string(earlier.value), earlier.place}};
        }
        if (index(column) < area_.opponents) {
            add_pair(reporter_.found[known->second], hand, area_.hands[column].name);
        }
    }
};

}  // namespace

std::vector<std::uint32_t> narrowest_blocks(std::span<const Block> blocks, const BlockArea& area,
                                            Binder& binder, const Reporter& reporter) {
    return Tiler(blocks, area, binder, reporter).run();
}

void require_chartable_size(const Hands& hands, Span span, const Reporter& reporter) {
    if (hands.size() > limits::charted_hands) {
        reporter.stop(Code::limit, span,
                      {fmt::format("the game has {} hands, and with a number for each cell the "
                                   "limit is {}",
                                   with_commas(hands.size()), with_commas(limits::charted_hands)),
                       "", "take some hands out, or give points that name no opponent"});
    }
}

}  // namespace janken
