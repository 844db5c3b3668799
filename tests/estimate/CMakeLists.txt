janken_test(estimate janken_jobs nlohmann_json::nlohmann_json)
