battle-name = { $title }
battle-attack = 攻撃
battle-item = 持ち物
battle-push = 体当たり
battle-talk = 話す
battle-seize = 制圧
battle-wait = 待機
battle-use = 使う
battle-equip = 装備
battle-give = { battle-name }に渡す
battle-begin = 出撃
battle-end-turn = ターン終了
battle-threats = 危険範囲
battle-turnwheel = 巻き戻し
battle-deploy = 出撃準備
battle-round = ターン { $round }
battle-phase = { $what }のターン
battle-goal-rout = 敵の全滅
battle-goal-seize = 拠点の制圧
battle-goal-survive = { $rounds }ターン生き残る
battle-goal-escort = { $who }の護衛
battle-goal-boss = { $who }の撃破
battle-level = Lv { $level }
battle-health = HP
battle-experience = 経験
battle-strength = 力
battle-magic = 魔力
battle-skill = 技
battle-speed = 速さ
battle-luck = 幸運
battle-defence = 守備
battle-resistance = 魔防
battle-steps = 移動
battle-avoid = 回避
battle-heal = 回復
battle-unarmed = 武器なし
battle-damage = 威力
battle-hit = 命中
battle-critical = 必殺
battle-death = 倒れる確率
battle-miss = ミス
battle-critical-hit = 必殺！
battle-ambush = 伏兵！
battle-recovered = { $what }が解けた
battle-spent = { $what }を使い切った
battle-joined = { $what }に加わった
battle-level-up = レベルアップ！
battle-victory = 勝利
battle-defeat = 敗北
battle-draw = 引き分け
battle-moment = { battle-round }：{ $what ->
    [turn] { battle-name }のターン開始
    [move] { battle-name }が移動
    [attack] { battle-name }が攻撃
    [wait] { battle-name }が待機
   *[other] { battle-name }が行動
}
action-quick_save = クイックセーブ
action-quick_load = クイックロード
action-threats = { battle-threats }
action-fast_forward = 早送り
