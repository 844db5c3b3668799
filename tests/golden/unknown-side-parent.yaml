extends: stratego
sides: [red, blue]
