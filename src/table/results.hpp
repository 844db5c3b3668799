// The former name of table/lexicon.hpp.
#pragma once

#include "table/lexicon.hpp"
