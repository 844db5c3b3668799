#pragma once

#include "tools/phrases/sentences.hpp"
#include "tools/play/messages.hpp"
