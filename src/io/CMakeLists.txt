janken_folder(io nlohmann_json::nlohmann_json)
janken_hot(janken_io)
