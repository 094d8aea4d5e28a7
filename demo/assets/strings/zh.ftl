# Model-translated.
title-subtitle = 一夜之间，救一座村庄，和一片森林

chapter-forest = 第一章　荆棘林
chapter-forest-note = 方向键行走　·　空格挥剑　·　R 键回溯　·　P 键暂停与存档
chapter-toll = 第二章　雾锁渡口
chapter-toll-note = 选择蓝色格子来安排站位，然后选择“出击”。
chapter-kilns = 第三章　男爵的炭窑
chapter-kilns-note = T 键显示危险范围　·　E 键切换到下一人　·　按住 F 键加速
chapter-heart = 第四章　老荆棘
chapter-heart-note = Esc 键撤销移动；点选空格子里的“时光回溯”可以退回更早。
chapter-blossom = 终章　黑莓
chapter-blossom-note = 两个结局之一
chapter-ashes = 终章　九百年
chapter-ashes-note = { chapter-blossom-note }

forest-goal = 向东去找蛾婆
forest-keepsakes = 母亲的遗物 { $found } / 3
forest-fallen = 狐狸把你拖到了安全的地方。

sign-tree = 往东是蛾婆家。留神那些树：有一棵也在留神你。
sign-spores = 不要闻马勃菇。说的就是你，布拉姆。
sign-boar = 野猪出没，脾气不好。
sign-glade = 前方是林间空地。小路会在身后合拢，别落下东西。
sign-moth = 蛾婆：治病，下咒，卖果酱。男爵免进。

deed-pushed = 木箱被推开了。
deed-trapped = 咔嚓！踩中了偷猎人的夹子。
deed-lashed = 那棵树抽了过来，好在它追不了人。
deed-sheltered = 石灯的光能疗伤。在这里，什么也伤不了你。
deed-confused = 孢子！你的两条腿不听使唤了。
deed-recovered = 你清醒过来了。
deed-chased = 荆棘野猪追上来了。按空格挥剑。
deed-won = 它散成了一地枯枝落叶。
deed-crossed = 古老的林间空地。蛾婆就住在废墟里。

roll-wren = 芮恩
roll-wren-note = 一路戴着它的人
roll-bram = 布拉姆
roll-bram-note = 再怕也跟来的人
roll-moth = 蛾婆
roll-moth-note = 早就知道的人
roll-teasel = 缇泽
roll-teasel-note = 只是路过的人
roll-tallow = 塔洛男爵
roll-tallow-note = 姑妈后来找着了
roll-fox = 狐狸
roll-fox-note = 本色出演
roll-makers = 故事、美术与音乐
roll-makers-note = Thornwood 项目
roll-engine = 使用 Thornwood 制作
roll-engine-note = 基于 hecs、glam、miniquad 与 rand
roll-font = Noto Sans 字体
roll-font-note = 采用 SIL 开放字体许可证
roll-thanks = 感谢游玩
roll-thanks-note = 留神那些树。

battle-name = { $name ->
    [wren] 芮恩
    [bram] 布拉姆
    [moth] 蛾婆
    [teasel] 缇泽
    [tallow] 塔洛男爵
    [old_thorn] 老荆棘
    [axeman] 斧手
    [bowman] 弓手
    [guard] 卫兵
    [stoker] 司炉
    [briar] 刺藤
    [boar] 野猪
    [wardens] 守林人
    [burners] 烧炭队
    [forest] 森林
    [warden] 守林人
    [miller] 磨坊工
    [hedge_witch] 巫婆
    [poacher] 偷猎人
    [burner] 烧炭工
    [baron] 男爵
    [beast] 野兽
    [tree] 古树
    [root] 树根
    [short_sword] 短剑
    [wardens_blade] 守林人之剑
    [old_lance] 旧长枪
    [lantern] 提灯
    [yew_bow] 紫杉弓
    [felling_axe] 伐木斧
    [short_bow] 短弓
    [pike] 长矛
    [firebrand] 火把
    [gilded_axe] 镀金斧
    [salve] 药膏
    [honey] 蜂蜜
    [red_scarf] 红围巾
    [oak_shield] 橡木盾
    [mend] 治疗
    [rally] 鼓舞
    [bash] 猛撞
    [heave] 掀地
    [grasp] 缠绕
    [courage] 勇气
    [stun] 眩晕
    [tangled] 缠足
    [plain] 平地
    [road] 道路
    [floor] 石板地
    [thicket] 草丛
    [peak] 山岩
    [river] 河流
    [wall] 石墙
    [canopy] 密林
    [shallows] 浅滩
    [beacon] 烽火台
    [roots] 盘根
    [spring] 泉水
    [kiln] 炭窑
    [embers] 余烬
    [tent] 营帐
   *[other] { $title }
}
battle-goal-seize = { $name ->
    [beacon] 占领烽火台
   *[other] 占领据点
}
