#pragma once

#include "tools/phrases/pages.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/verdicts.hpp"
