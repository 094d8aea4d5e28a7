VAR name = "Wren"
VAR listened = false
-> edge

=== edge ===
@music novel/round.wav
@bg novel/edge.png fade
@page
Every evening for three hundred years, someone has carried a lantern into the Thornwood.
Every morning they have carried it out again, and the forest has let the village be.
Last night, nobody came out.
@box
@show Wren left slide
Wren (sad): This is as far as the path goes. It used to go farther.
@show Moth right
Moth: It gets shy after dark. What do they call you, warden?
@ask name
Moth (happy): {name}. I shall try to remember it. I am Moth, and I am late for work.
Wren (angry): You are the <b>lantern-bearer</b>? The whole village is looking for you!
Moth (sad): I know. I sat down to listen to something, and then it was Tuesday.
*   [Ask what she heard]
    ~ listened = true
    Wren (neutral): What did you hear?
    Moth (neutral): Crying. In the old tongue that tree is called <ruby=the sleepless>Ennoch</ruby>. We bring it a light every night, and no one has ever asked whether it wants one.
*   [Tell her to hurry]
    Wren (angry): Then walk, and listen on the way.
    Moth (sad): As you like. That is what the last eleven wardens said.
- -> heart

=== heart ===
@hide all
@bg novel/heart.png slide 1.2
The trees stand back from the middle of the wood, as people stand back from a grief.
@shake 0.7
Tree: <size=125%>WHO BRINGS THE BURNING?</size>
@show Wren angry 17% slide
@show Moth sad 83% slide
A branch as thick as a boat begins to fall.
@timer 6
*   {listened} [Put out the lantern] -> dark
*   [Draw your sword] -> sword
*   [Stand frozen #timeout] -> frozen

=== frozen ===
Moth (angry): <i>Move</i>, {name}!
She drops the lantern to pull you clear. It rolls into a puddle, and goes out.
-> dark

=== sword ===
@flash
Steel rings on thorn. The branch draws back, and Moth hangs the lantern in its usual place.
Wren (sad): There. The village is safe until tomorrow.
Moth (sad): Yes. It always is, until tomorrow.
@fade out 1.5
@page
The Thornwood did not sleep that night. You hear it sometimes, even from your bed.
<i>The end, or one of them.</i>
-> END

=== dark ===
For the first time in three hundred years, it is properly night.
Tree: <size=85%>Oh. That is <color=yellow>much</color> better.</size>
@sound novel/chime.wav
@hide all
@bg novel/dawn.png fade 2.5
@wait 2.5
@show Wren happy left
@show Moth happy right
Wren: Is it <i>snoring</i>?
Moth: It has a good deal to catch up on. Come, {name}. I seem to be out of a job, and I should like some breakfast.
@fade out 1.5
@page
The lantern hangs over the inn door now, where it keeps nobody awake.
<i>The end.</i>
-> END
