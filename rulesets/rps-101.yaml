# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: RPS-101
description: David C. Lovelace's 101 hands, each beating fifty.

# One rule decides all 5,050 pairs.
rules:
  - cycle: [dynamite, tornado, quicksand, pit, chain, gun, law, whip, sword, rock, death, wall, sun,
            camera, fire, chainsaw, school, scissors, poison, cage, axe, peace, computer, castle,
            snake, blood, porcupine, vulture, monkey, king, queen, prince, princess, police, woman,
            baby, man, home, train, car, noise, bicycle, tree, turnip, duck, wolf, cat, bird, fish,
            spider, cockroach, brain, community, cross, money, vampire, sponge, church, butter,
            book, paper, cloud, airplane, moon, grass, film, toilet, air, planet, guitar, bowl, cup,
            beer, rain, water, tv, rainbow, ufo, alien, prayer, mountain, satan, dragon, diamond,
            platinum, gold, devil, fence, video game, math, robot, heart, electricity, lightning,
            medusa, power, laser, nuke, sky, tank, helicopter]
    reach: half

expect: [balanced, decisive]

hands:
  dynamite:    {labels: {ja: ダイナマイト, zh: 炸药}}
  tornado:     {labels: {ja: 竜巻, zh: 龙卷风}}
  quicksand:   {labels: {ja: 流砂, zh: 流沙}}
  pit:         {labels: {ja: 落とし穴, zh: 深坑}}
  chain:       {labels: {ja: 鎖, zh: 锁链}}
  gun:         {labels: {ja: 銃, zh: 枪}}
  law:         {labels: {ja: 法律, zh: 法律}}
  whip:        {labels: {ja: 鞭, zh: 鞭子}}
  sword:       {labels: {ja: 剣, zh: 剑}}
  rock:        {labels: {ja: グー, zh: 石头}}
  death:       {labels: {ja: 死, zh: 死亡}}
  wall:        {labels: {ja: 壁, zh: 墙}}
  sun:         {labels: {ja: 太陽, zh: 太阳}}
  camera:      {labels: {ja: カメラ, zh: 相机}}
  fire:        {labels: {ja: 火, zh: 火}}
  chainsaw:    {labels: {ja: チェーンソー, zh: 电锯}}
  school:      {labels: {ja: 学校, zh: 学校}}
  scissors:    {labels: {ja: チョキ, zh: 剪刀}}
  poison:      {labels: {ja: 毒, zh: 毒药}}
  cage:        {labels: {ja: 檻, zh: 笼子}}
  axe:         {labels: {ja: 斧, zh: 斧头}}
  peace:       {labels: {ja: 平和, zh: 和平}}
  computer:    {labels: {ja: パソコン, zh: 计算机}}
  castle:      {labels: {ja: 城, zh: 城堡}}
  snake:       {labels: {ja: ヘビ, zh: 蛇}}
  blood:       {labels: {ja: 血, zh: 血}}
  porcupine:   {labels: {ja: ヤマアラシ, zh: 豪猪}}
  vulture:     {labels: {ja: ハゲワシ, zh: 秃鹫}}
  monkey:      {labels: {ja: サル, zh: 猴子}}
  king:        {labels: {ja: 王, zh: 国王}}
  queen:       {labels: {ja: 女王, zh: 女王}}
  prince:      {labels: {ja: 王子, zh: 王子}}
  princess:    {labels: {ja: 姫, zh: 公主}}
  police:      {labels: {ja: 警察, zh: 警察}}
  woman:       {labels: {ja: 女, zh: 女人}}
  baby:        {labels: {ja: 赤ちゃん, zh: 婴儿}}
  man:         {labels: {ja: 男, zh: 男人}}
  home:        {labels: {ja: 家, zh: 家}}
  train:       {labels: {ja: 列車, zh: 火车}}
  car:         {labels: {ja: 車, zh: 汽车}}
  noise:       {labels: {ja: 騒音, zh: 噪音}}
  bicycle:     {labels: {ja: 自転車, zh: 自行车}}
  tree:        {labels: {ja: 木, zh: 树}}
  turnip:      {labels: {ja: カブ, zh: 芜菁}}
  duck:        {labels: {ja: アヒル, zh: 鸭子}}
  wolf:        {labels: {ja: オオカミ, zh: 狼}}
  cat:         {labels: {ja: ネコ, zh: 猫}}
  bird:        {labels: {ja: 鳥, zh: 鸟}}
  fish:        {labels: {ja: 魚, zh: 鱼}}
  spider:      {labels: {ja: クモ, zh: 蜘蛛}}
  cockroach:   {labels: {ja: ゴキブリ, zh: 蟑螂}}
  brain:       {labels: {ja: 脳, zh: 大脑}}
  community:   {labels: {ja: 共同体, zh: 社区}}
  cross:       {labels: {ja: 十字架, zh: 十字架}}
  money:       {labels: {ja: お金, zh: 钱}}
  vampire:     {labels: {ja: 吸血鬼, zh: 吸血鬼}}
  sponge:      {labels: {ja: スポンジ, zh: 海绵}}
  church:      {labels: {ja: 教会, zh: 教堂}}
  butter:      {labels: {ja: バター, zh: 黄油}}
  book:        {labels: {ja: 本, zh: 书}}
  paper:       {labels: {ja: パー, zh: 布}}
  cloud:       {labels: {ja: 雲, zh: 云}}
  airplane:    {labels: {ja: 飛行機, zh: 飞机}}
  moon:        {labels: {ja: 月, zh: 月亮}}
  grass:       {labels: {ja: 草, zh: 草}}
  film:        {labels: {ja: フィルム, zh: 胶片}}
  toilet:      {labels: {ja: トイレ, zh: 马桶}}
  air:         {labels: {ja: 空気, zh: 空气}}
  planet:      {labels: {ja: 惑星, zh: 行星}}
  guitar:      {labels: {ja: ギター, zh: 吉他}}
  bowl:        {labels: {ja: お椀, zh: 碗}}
  cup:         {labels: {ja: コップ, zh: 杯子}}
  beer:        {labels: {ja: ビール, zh: 啤酒}}
  rain:        {labels: {ja: 雨, zh: 雨}}
  water:       {labels: {ja: 水, zh: 水}}
  tv:          {labels: {ja: テレビ, zh: 电视}}
  rainbow:     {labels: {ja: 虹, zh: 彩虹}}
  ufo:         {labels: {ja: UFO, zh: 飞碟}}
  alien:       {labels: {ja: 宇宙人, zh: 外星人}}
  prayer:      {labels: {ja: 祈り, zh: 祈祷}}
  mountain:    {labels: {ja: 山, zh: 山}}
  satan:       {labels: {ja: サタン, zh: 撒旦}}
  dragon:      {labels: {ja: ドラゴン, zh: 龙}}
  diamond:     {labels: {ja: ダイヤモンド, zh: 钻石}}
  platinum:    {labels: {ja: プラチナ, zh: 铂金}}
  gold:        {labels: {ja: 金, zh: 黄金}}
  devil:       {labels: {ja: 悪魔, zh: 恶魔}}
  fence:       {labels: {ja: 柵, zh: 栅栏}}
  video game:  {labels: {ja: ビデオゲーム, zh: 电子游戏}}
  math:        {labels: {ja: 数学, zh: 数学}}
  robot:       {labels: {ja: ロボット, zh: 机器人}}
  heart:       {labels: {ja: 心臓, zh: 心脏}}
  electricity: {labels: {ja: 電気, zh: 电}}
  lightning:   {labels: {ja: 雷, zh: 闪电}}
  medusa:      {labels: {ja: メドゥーサ, zh: 美杜莎}}
  power:       {labels: {ja: 力, zh: 力量}}
  laser:       {labels: {ja: レーザー, zh: 激光}}
  nuke:        {labels: {ja: 核兵器, zh: 核弹}}
  sky:         {labels: {ja: 空, zh: 天空}}
  tank:        {labels: {ja: 戦車, zh: 坦克}}
  helicopter:  {labels: {ja: ヘリコプター, zh: 直升机}}

translations:
  ja:
    name: 101手じゃんけん
    description: デイヴィッド・C・ラブレースによる101の手で、どの手も50の手に勝ちます。
  zh:
    name: 101手猜拳
    description: 大卫·C·洛夫莱斯设计的101种手势，每种胜过五十种。
