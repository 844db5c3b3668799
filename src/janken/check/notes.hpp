// What deserves a word in a file that may well be right.
#pragma once

#include "janken/check/subject.hpp"

namespace janken {

void note_numbers_as_verbs(const Subject& subject);

void note_uneven_rates(const Subject& subject);

void note_missing_labels(const Subject& subject);

}  // namespace janken
