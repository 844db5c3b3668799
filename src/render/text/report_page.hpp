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
    double rank;                       ///< Where a chart is summed up, the highest come first.
    std::vector<std::string> figures;  ///< Hands with the same figures may share a line.
    std::string bar;
};

class ReportPage {
public:
    ReportPage(const Hands& hands, const ReportStyle& style) : hands_(hands), style_(style) {}

    const std::string& text() const { return text_; }

    void heading(std::string_view title);
    void paragraph(std::string_view sentences);

    /// A paragraph for each of `count` items, or for the first few.
    void items(std::size_t count, const std::function<std::string(std::size_t)>& describe);

    /// `titles` are those of the figures, and `legend` stands above the bars.
    void chart(const std::vector<std::string>& titles, const std::string& legend,
               const std::vector<ChartRow>& rows);

    /// "a, b and c", or the first few.
    std::string names(std::span<const HandId> some) const;

    std::string bar(Ink ink, std::string_view cell, std::size_t length) const;

private:
    const Hands& hands_;
    ReportStyle style_;
    std::string text_;
};

}  // namespace janken
