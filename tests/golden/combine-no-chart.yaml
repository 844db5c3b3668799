extends: classic
combine: multiply
