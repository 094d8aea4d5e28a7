battle-name = { $title }
battle-attack = 攻击
battle-item = 物品
battle-push = 推击
battle-talk = 交谈
battle-seize = 占领
battle-wait = 待机
battle-use = 使用
battle-equip = 装备
battle-give = 交给{ battle-name }
battle-begin = 出击
battle-end-turn = 结束回合
battle-threats = 危险范围
battle-turnwheel = 时光回溯
battle-deploy = 战前部署
battle-round = 第 { $round } 回合
battle-phase = { $what }行动
battle-goal-rout = 消灭所有敌人
battle-goal-seize = 占领据点
battle-goal-survive = 坚守 { $rounds } 回合
battle-goal-escort = 护送{ $who }
battle-goal-boss = 击败{ $who }
battle-level = { $level } 级
battle-health = 生命
battle-experience = 经验
battle-strength = 力量
battle-magic = 魔力
battle-skill = 技巧
battle-speed = 速度
battle-luck = 幸运
battle-defence = 防御
battle-resistance = 魔防
battle-steps = 移动
battle-avoid = 回避
battle-heal = 回复
battle-unarmed = 无武器
battle-damage = 伤害
battle-hit = 命中
battle-critical = 必杀
battle-death = 阵亡概率
battle-miss = 未命中
battle-critical-hit = 必杀！
battle-ambush = 伏兵！
battle-recovered = { $what }解除
battle-spent = { $what }已用尽
battle-joined = 加入{ $what }
battle-level-up = 升级！
battle-victory = 胜利
battle-defeat = 战败
battle-draw = 平局
battle-moment = { battle-round }：{ $what ->
    [turn] { battle-name }行动开始
    [move] { battle-name }移动
    [attack] { battle-name }攻击
    [wait] { battle-name }待机
   *[other] { battle-name }行动
}
action-quick_save = 快速保存
action-quick_load = 快速读取
action-threats = { battle-threats }
action-fast_forward = 加速
