// The whole game. It pushes the forest and the battles, and they push the short knots at the end of this file.
EXTERNAL get(path)
EXTERNAL set(path, value)
VAR result = ""
VAR freed_teasel = false
VAR forgave_moth = false
VAR ending = ""
-> opening

=== opening ===
@music music/lullaby.ogg
@bg story/elder.png fade 1.5
@wait 1.5
In the middle of the Thornwood stands a tree so old that the rivers go round it out of habit.
For nine hundred years it slept, and harmed no one. Then, last winter, it woke.
@sound sounds/rumble.ogg
@bg story/village.png dissolve 1.5
@shake 1
Its thorns have crept toward Hobb's End ever since, one field a night. This evening they ran out of fields.
@show Wren left slide
@show Bram right slide
Bram (shocked): Wren! They've come up through your <i>floor</i>. They went right past my mill to do it. I'm almost hurt.
Wren (neutral): Bram, why are you wearing a cooking pot?
Bram (angry): It's a helmet. Listen. Baron Tallow's burners are at the ford. At dawn they set fire to the whole wood.
Wren (shocked): With the wind in the east? It will take the village too!
Bram (sad): He says he is very sorry, and has offered to buy the charcoal.
Wren (sad): Mother would have known what to do. She was warden for twenty years. I've had since the thaw.
She touches the green sprig in her hair. It was her mother's last gift, and it has never wilted.
Wren (angry): Old Moth knows that tree. I'll go ahead with the fox and find her. You find a better hat.
@recruit wren
@recruit bram
@recruit moth
-> forest

=== forest ===
-> card("forest") ->
@music music/forest.ogg
@push explore (map: "maps/forest.tmx")
@music music/lullaby.ogg
@bg story/ruin.png fade
@show Wren neutral left
@show Moth neutral right
Moth: Linnet's girl. You have her walk. You have also brought half the forest in on your heels.
Wren (angry): Everything in it has tried to bite me. What does the Old Thorn want?
Moth (sad): What does anyone want, who wakes in the night and feels about in the dark?
She is not looking at Wren's eyes. She is looking a little above them.
Moth (neutral): First things first. There is a beacon at the tollhouse. When it flares, every burner drops his torch in the bracken.
@hide Moth
@show Bram happy right slide
Bram: Then we put it out! Hello. I followed the things you'd hit. I couldn't find another hat.
{freed_teasel:
    Teasel (happy): There's four of them, in fog you could butter. Lucky for you, I can see in it.
}
-> toll

=== toll ===
-> card("toll") ->
- (fight)
@push battle (plan: "campaign/toll.ron")
{result != "Victory": -> defeat -> fight}
-> camp

=== camp ===
@music music/memory.ogg
@bg story/camp.png fade
@show Wren neutral left
@show Bram happy right
Bram: We won a battle! I'd like to sit down for a year.
@sound sounds/rumble.ogg
@shake 0.6
Bram (shocked): Wren, the thorns. They've left the village. They've turned round, and they're coming <i>here</i>.
Wren (sad): Past the mill. Through my floor. It was never the village, was it, Moth?
@hide all
@bg story/winter.png dissolve 2
@wait 1.5
Moth (sad): You won't remember. It was the ninth night of your fever, and you had stopped asking for water.
Moth: Your mother asked me if there was anything at all. And I said that once in its life, the Old Thorn bears a seedling.
Moth: She walked eleven miles through the snow. She put it in your hair, and by morning you wanted breakfast.
Moth: She never got warm again.
@bg story/camp.png dissolve 1.5
@show Wren sad left
@show Moth sad right
Wren: It's looking for its child.
Moth: A tree cannot go and look. All it can do is grow.
*   [You should have told me.]
    Wren (angry): Nine farms, Moth. You watched it take nine farms, and said nothing.
    Moth: Yes. I counted them, and I counted you, and I was never any good at sums.
*   [You saved my life.]
    ~ forgave_moth = true
    Wren (neutral): She'd have gone if you had nailed the door shut. Thank you for telling her the way.
    Moth (happy): You have her way of letting people off, too. It is very hard to bear.
- Wren (neutral): If I give it back, does the fever come back too?
Moth (sad): I don't know. I have looked in every book I own.
Wren (angry): Then I'll think while I walk. The road to the tree runs through the Baron's kilns.
-> kilns

=== kilns ===
-> card("kilns") ->
@music music/march.ogg
@bg story/kilns.png fade
@show Wren angry left
@show Tallow happy right slide
Tallow: The little warden! You have put out my beacon. No matter. I own a great many matches.
{freed_teasel:
    Teasel (angry): And you owe me six weeks' pay!
    Tallow (neutral): I had you down as eaten.
- else:
    Tallow (neutral): We cut a poacher out of a bush tonight. She says that the thorns lean toward you as you pass. She was eager to tell me.
}
Wren: Give me until sunrise. I can stop the thorns without burning anyone's home.
Tallow (angry): I have lost two orchards and an aunt. I do not bargain with shrubbery. Seize her!
@hide all cut
- (fight)
@push battle (plan: "campaign/kilns.ron")
{result != "Victory": -> defeat -> fight}
@music music/memory.ogg
@bg story/kilns.png
@show Wren neutral left
@show Tallow sad right
Tallow: Very well. Sunrise. But I saw what those roots were reaching for, and I can guess what it costs you to part with it.
He holds out a clay pot, sealed with wax. It is warm.
Tallow (neutral): Kiln fire. Break it on the trunk, and the wood dies from the middle. My men will dig a ditch round your village.
Tallow (sad): Somebody paid dearly for your life, child. There is no shame in keeping it.
Wren takes the pot. Nobody tells her not to.
-> heart

=== heart ===
-> card("heart") ->
@music none
@bg novel/heart.png fade 1.5
@wait 1.5
The trees stand well back from the middle of the wood. Nothing sings there.
@sound sounds/rumble.ogg
@shake 1.2
@music music/thorn.ogg
Thorn (angry): <size=125%>WHERE. WHERE. WHERE. WHERE.</size>
Wren (shocked): Here! I've got it here! Can't it hear me?
Moth (angry): It has been screaming since midwinter. It can't hear anything. We must wear it out!
- (fight)
@push battle (plan: "campaign/heart.ron")
{result != "Victory": -> defeat -> fight}
@music music/memory.ogg
@bg story/spent.png
@show Wren sad 17%
The great boughs sink until they lie along the ground. One root, thin as a finger, goes on feeling through the leaves.
Thorn (sad): <size=85%>It was here. It was so small. I only shut my eyes.</size>
{get("journal.keepsakes") == 3:
    Wren remembers the three notes, and lays them side by side. On their backs is one more line, in pencil.
    <i>Only borrowed. Take it home when you are strong, my bird. You will be.</i>
}
The sprig is cool against her ear. The pot is warm in her hand. The sky is turning grey.
@autosave
*   [Give the seedling back.] -> blossom
*   [Break the pot.] -> ashes

=== blossom ===
~ ending = "blossom"
@music none 2
@show Wren bare 17%
Wren (bare): My mother took it. She had a child who was so small, too. I'm sorry. Thank you for the loan.
She digs a hole with her hands. The root finds the seedling, curls once round it, and is still.
@fade out 2
@hide all cut
Then the cold comes up through her knees, and the ground tilts.
@bg story/spring.png cut
@music music/dawn.ogg 3
@fade in 3
She wakes four days later, under a roof of blossom. It has grown a branch to keep the sun out of her eyes.
@show Wren free 17%
@show Bram cook 83%
Bram: She's awake! Don't move. I've made soup. You were right, it <i>is</i> a cooking pot.
{freed_teasel:
    Teasel (happy): I shot the soup. Outside the wood, before you ask. I'm thinking of going honest.
}
{forgave_moth:
    Moth (happy): You threw off that fever all by yourself. I shall write it in every book I own.
- else:
    Moth (sad): You threw off that fever all by yourself. If I had only known that you could. I'll start on the nine farms tomorrow.
}
Wren (free): Is there any breakfast?
@hide all
The thorns in Hobb's End never went away. But every autumn they are heavy with blackberries, and thickest at one door.
-> finish

=== ashes ===
~ ending = "ashes"
Wren (sad): She walked eleven miles so that I would live. I can't hand that back. I'm sorry.
@hide all cut
@sound sounds/fire.ogg
@flash 1
@bg story/blaze.png cut
@wait 2
It does not fight. To the last, the one thin root goes on searching, away from the fire.
@music music/lullaby.ogg 3
@bg story/ash.png fade 3
@wait 3
The ditch holds. Hobb's End loses nothing but its view, and the Baron has a very good year.
Bram (sad): Everyone's alive, Wren. I keep saying it to myself. It's bound to work soon.
{freed_teasel:
    Teasel (sad): I'm heading north. There's nothing left here to steal.
}
{forgave_moth:
    Moth (sad): You let me off, once. Some day you must try it on yourself.
- else:
    Moth (sad): Now you know how the sums come out. I had hoped that you never would.
}
Wren lives to be ninety, and plants a tree every day of it. She asks to be buried on the hill, with the sprig in her hair.
In nine hundred years, they say, the rivers will go round it.
-> finish

=== finish ===
@fade out 2
@push chapter (name: {ending}, is_ending: true)
@push credits
-> END

// Clears the stage, and shows a chapter's name.
=== card(name) ===
@music none
@fade out 0.6
@hide all cut
@bg none cut
@fade in 0
@push chapter (name: {name})
->->

=== defeat ===
@hide all cut
@bg story/camp.png
@music music/memory.ogg
The fox drags Wren clear by her hood. The others limp in one by one. There is still a little of the night left.
Moth (neutral): Keep together, and let them come to you. And if a move goes badly, the Turnwheel in the menu will take it back.
+   [Try again.]
+   [Drink Moth's tea first. (Everyone grows stronger.)]
    @sound sounds/heal.ogg
    @strengthen
    Bram (shocked): I can feel my hair.
- ->->

// In the forest.

=== satchel ===
-> keepsake("satchel") ->
Wren (shocked): Mother's satchel. She came home without it, that night in the winter. There's a note.
<i>Too heavy. Will fetch it in spring.</i> Inside is a jar of <color=yellow>honey</color>, which heals any wound in battle.
@give bram honey
-> END

=== scarf ===
-> keepsake("scarf") ->
Wren (sad): Her red scarf, tied to mark the way. Why was she out here, in all that snow?
<i>Left at the angry one. Do not stop to rest.</i> Wren puts on the <color=yellow>scarf</color>. It will soften blows in battle.
@give wren red_scarf
-> END

=== sword ===
-> keepsake("sword") ->
Wren (shocked): She never went anywhere without this. She must have needed both hands for something.
<i>For Wren, when she is taller.</i> The <color=yellow>warden's blade</color> bites deep into thorns.
@give wren wardens_blade
-> END

=== keepsake(name) ===
@below clear {name}
@sound sounds/find.ogg
~ set("journal.keepsakes", get("journal.keepsakes") + 1)
->->

=== snared ===
@below look teasel
Teasel (happy): Evening! Lovely sunset. I don't suppose that sword is any good on brambles?
Wren (angry): You're the Baron's poacher. That was your trap, back on the path.
Teasel (sad): Teasel. And yes. The others saw the bush grab me, and went on without me. It's getting tighter.
*   [Cut her loose.]
    ~ freed_teasel = true
    @sound sounds/hit.ogg
    @below clear snare
    Teasel (shocked): You did it. I hadn't even got to the part about my sick mother.
    Teasel (happy): I pay what I owe. I'll fetch my bow, and find you at the ford.
    @recruit teasel
    @sound sounds/level.ogg
    @below walk teasel 25 21
    @below look hero
    @below clear teasel
*   [Leave her, and take her pack.]
    Wren (angry): I've pulled three fox cubs out of those traps. You can wait for your friends.
    @sound sounds/find.ogg
    @give bram oak_shield
    Teasel (angry): That's my <color=yellow>shield</color>! I stole that fair and square!
    @below look hero
- -> END

// In battle.

=== toll_begins ===
Moth (neutral): Choose one of us, then where to stand, then what to do. Any of us can seize the beacon, over the river in the tollhouse.
Bram (neutral): Grandad said swords beat axes, axes beat lances, and lances beat swords. Then he met an axe.
Moth (angry): Go gently in this fog, and stand among trees. I can mend the rest of you, but if Wren falls we are done.
-> END

=== toll_follows ===
@sound sounds/rumble.ogg
Bram (shocked): Was that bush behind us before?
Moth (sad): Keep walking, dear.
-> END

=== kilns_begins ===
@below look tallow
Tallow (angry): A silver penny for whoever stops her! Between you!
@below look wren
Wren (neutral): They won't fight once he's down. Keep off the embers. If I can get next to him, he might even listen.
Bram (happy): I can <color=yellow>Bash</color> them about like flour sacks. And when you <color=yellow>Rally</color> us, everyone near you hits harder.
-> END

=== kilns_thorns ===
@sound sounds/rumble.ogg
Tallow (shocked): Thorns! In my kilns! Who let them in?
Moth (neutral): They strike whoever is nearest, and they cannot follow. Let the Baron's men find that out.
-> END

=== kilns_parley ===
Wren (angry): Look at the roots, Baron. Look which way they point. It's me that it wants, and I am going to it.
Tallow (shocked): You are going <i>toward</i> it?
Tallow (sad): Put up your weapons, all of you. The penny is withdrawn.
-> END

=== heart_begins ===
@below look old_thorn
Moth (neutral): It cannot take one step, but its roots run under all this ground. When it heaves, it throws back everyone near.
@below look wren
Moth (angry): The springs will heal you. Never mind the small fry. Go for the trunk!
-> END

=== heart_rages ===
@sound sounds/rumble.ogg
Thorn (angry): <size=125%>NEAR. IT IS NEAR. GIVE.</size>
Bram (sad): I don't like hitting it, Wren. It sounds like our ewe did, the night we sold the lamb.
Wren (sad): I know. Only a little more.
-> END

// For Inky, which has no game behind it.

=== function get(path) ===
~ return 0

=== function set(path, value) ===
~ return
