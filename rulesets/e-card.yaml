# yaml-language-server: $schema=../schema/ruleset.schema.json
# The card game in Nobuyuki Fukumoto's manga Kaiji.
version: 1
name: E-card
description: One turn, not the whole game. The emperor beats a citizen, a citizen the slave, and the slave the emperor, which pays five times as much.

hands:
  emperor: {labels: {ja: 皇帝, zh: 皇帝}}
  citizen: {labels: {ja: 市民, zh: 市民}}
  slave:   {labels: {ja: 奴隷, zh: 奴隶}}

# Each side holds cards of its own, so the table has only four cells.
sides:
  - emperor: [emperor, citizen]
  - slave: [slave, citizen]

rules:
  - cycle: [emperor, citizen, slave]

points:
  win: {slave: 5}  # Any other win is worth 1.

translations:
  ja:
    name: Eカード
    description: 1回の手番だけのモデルです。皇帝は市民に、市民は奴隷に、奴隷は皇帝に勝ちます。奴隷の勝ちは5倍です。
    sides: {emperor: 皇帝側, slave: 奴隷側}
  zh:
    name: E卡
    description: 只模拟一个回合。皇帝胜市民，市民胜奴隶，奴隶胜皇帝并得五倍的分数。
    sides: {emperor: 皇帝方, slave: 奴隶方}
