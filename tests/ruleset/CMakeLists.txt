janken_test(ruleset)
janken_script_test(ruleset schema_test.py)
janken_script_test(ruleset limits_test.py)
janken_script_test(ruleset sorted_keys_test.py)
