janken_folder(io nlohmann_json::nlohmann_json)
