// LEGACY: encode() is in encoding.hpp.
#pragma once

#include "janken/text/encoding.hpp"
