rules:
  - beats: {fox: {hen: chases}, hen: viper, viper: fox}
translations:
  ja: {verbs: {chase: 追う}}
