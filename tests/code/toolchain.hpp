// Generated code goes through its real compiler, with warnings as errors, and is then run.
//
// drivers/LANGUAGE.txt is a template of the files for that. After `--- once PATH` comes text for
// that file, and after `--- each PATH` text that is added to it for each game. run.sh builds all
// the games at once, and prints for each what `expected_report` spells out.
#pragma once

#include <string>
#include <vector>

#include "code/samples.hpp"

namespace janken::test {

void expect_agreement(const std::string& target, const std::vector<Sample>& samples);

}  // namespace janken::test
