battle-name = { $title }
battle-attack = Attack
battle-item = Item
battle-push = Shove
battle-talk = Talk
battle-seize = Seize
battle-wait = Wait
battle-use = Use
battle-equip = Equip
battle-give = Give to { battle-name }
battle-begin = Fight!
battle-end-turn = End turn
battle-threats = Danger zone
battle-turnwheel = Turnwheel
battle-deploy = Deployment
battle-round = Turn { $round }
battle-phase = { $what } Phase
battle-goal-rout = Rout the enemy
battle-goal-seize = Seize the goal
battle-goal-survive = Survive { $rounds } turns
battle-goal-escort = Escort { $who }
battle-goal-boss = Defeat { $who }
battle-level = Lv { $level }
battle-health = HP
battle-experience = Exp
battle-strength = Str
battle-magic = Mag
battle-skill = Skl
battle-speed = Spd
battle-luck = Lck
battle-defence = Def
battle-resistance = Res
battle-steps = Mov
battle-avoid = Avoid
battle-heal = Heal
battle-unarmed = Unarmed
battle-damage = Damage
battle-hit = Hit
battle-critical = Critical
battle-death = Chance to fall
battle-miss = Miss
battle-critical-hit = Critical!
battle-ambush = Ambush!
battle-recovered = { $what } ends
battle-spent = { $what } is used up
battle-joined = Joins { $what }
battle-level-up = Level up!
battle-victory = Victory
battle-defeat = Defeat
battle-draw = Draw
battle-moment = { battle-round }: { $what ->
    [turn] { battle-name } Phase
    [move] { battle-name } moved
    [attack] { battle-name } attacked
    [wait] { battle-name } waited
   *[other] { battle-name } acted
}
action-quick_save = Quick save
action-quick_load = Quick load
action-threats = { battle-threats }
action-fast_forward = Fast forward
