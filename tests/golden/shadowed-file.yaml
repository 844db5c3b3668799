extends: janken
