title-subtitle = One night to save a village, and a wood

chapter-forest = I. The Thornwood
chapter-forest-note = Arrows walk  ·  Space strikes  ·  R rewinds  ·  P pauses and saves
chapter-toll = II. Fog at the Ford
chapter-toll-note = Choose a blue cell to say who stands there. Then choose “Fight!”
chapter-kilns = III. The Baron's Kilns
chapter-kilns-note = T shows where foes can strike  ·  E goes to your next unit  ·  Hold F to hurry
chapter-heart = IV. The Old Thorn
chapter-heart-note = Esc takes back a move. The Turnwheel, on any empty cell, takes back more.
chapter-blossom = The End: Blackberries
chapter-blossom-note = One of two endings
chapter-ashes = The End: Nine Hundred Years
chapter-ashes-note = { chapter-blossom-note }

forest-goal = Find Moth, to the east
forest-keepsakes = Keepsakes { $found } / 3
forest-fallen = The fox drags you clear.

sign-tree = East, to Moth's. Mind the trees: one of them minds you.
sign-spores = Do not sniff the puffballs. This means you, Bram.
sign-boar = Boar crossing. Boar usually cross.
sign-glade = To the glade. The path grows shut behind you, so leave nothing here.
sign-moth = Moth. Cures, curses, jam. No barons.

deed-pushed = The crate gives way.
deed-trapped = Snap! A poacher's trap bites.
deed-lashed = The tree lashes out, but it cannot follow.
deed-sheltered = The shrine's light heals. Nothing can hurt you here.
deed-confused = Spores! Your legs have ideas of their own.
deed-recovered = Your head clears.
deed-chased = A bramble boar gives chase. Space swings your sword.
deed-won = It falls apart into twigs and leaves.
deed-crossed = The old glade. Moth lives among the ruins.

roll-wren = Wren
roll-wren-note = who carried it
roll-bram = Bram
roll-bram-note = who came anyway
roll-moth = Moth
roll-moth-note = who knew
roll-teasel = Teasel
roll-teasel-note = who was only passing
roll-tallow = Baron Tallow
roll-tallow-note = whose aunt turned up
roll-fox = The fox
roll-fox-note = as herself
roll-makers = Story, pictures and music
roll-makers-note = The Thornwood project
roll-engine = Made with Thornwood
roll-engine-note = on hecs, glam, miniquad and rand
roll-font = Noto Sans
roll-font-note = under the SIL Open Font License
roll-thanks = Thank you for playing
roll-thanks-note = Mind the trees.

battle-name = { $name ->
    [wardens_blade] Warden's blade
    [old_thorn] Old Thorn
   *[other] { $title }
}
battle-goal-seize = { $name ->
    [beacon] Seize the beacon
   *[other] Seize the goal
}
