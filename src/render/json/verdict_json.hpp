// To be deleted: include render/json/json.hpp.
#pragma once

#include "io/json.hpp"
#include "render/json/json.hpp"

namespace janken {

inline void to_json(Json& json, const JsonObject& object) {
    json = Json::parse(object.text());
}

}  // namespace janken
