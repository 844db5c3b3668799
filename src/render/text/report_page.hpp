// The layout of the report of `analyze`: headings, paragraphs, lists and charts of hands.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "render/text/report_text.hpp"

namespace janken {

struct ChartRow {
    HandId hand;
    double rank;                       ///< A chart that merges hands lists the highest rank first.
    std::vector<std::string> figures;  ///< Hands with the same figures may share a line.
    std::string bar;
};

class ReportPage {
public:
    ReportPage(const Hands& hands, const ReportStyle& style) : hands_(hands), style_(style) {}

    const std::string& text() const { return text_; }

    bool shows_all() const { return style_.every_hand; }

    void heading(std::string_view title);
    void paragraph(std::string_view sentences);

    /// A paragraph for each of `count` items, or for the first `most`.
    void items(std::size_t count, const std::function<std::string(std::size_t)>& describe,
               std::size_t most = 12);

    /// A table with a bar for each hand. `titles` head the figures, and `legend` heads the bars.
    void chart(const std::vector<std::string>& titles, const std::string& legend,
               const std::vector<ChartRow>& rows);

    /// The hands' names as "a, b and c". The list is cut after `most`.
    std::string names(std::span<const HandId> some, std::size_t most = 8) const;

    std::string bar(Ink ink, std::string_view cell, std::size_t length) const;

private:
    const Hands& hands_;
    ReportStyle style_;
    std::string text_;
};

}  // namespace janken
