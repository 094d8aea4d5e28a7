// The story, in Ink. A line that begins with @ is a command, and "Wren (sad):" names a speaker from story.cast.ron.

// A battle leaves "Victory" or "Defeat" here.
VAR result = ""
VAR promised = false

// Reads one of the game's values. The function at the end of this file stands in for it in Inky.
EXTERNAL get(path)

-> road

=== road ===
@music sound/lullaby.ogg
@bg art/edge.png fade
For as long as anyone remembers, the ford has been free to cross. Since Monday it has cost a silver penny.
@show Wren left slide
@show Moth sad right slide
Moth: A baron has moved into the old keep. He says that the river is his now.
Wren: All of it?
Moth (neutral): Only the shallow part. But the miller is on this side, and the wheat is on that one.
*   [Promise that everyone will come home]
    ~ promised = true
    Wren (happy): Put the kettle on. Three of us are going, and three will want tea.
    Moth (happy): I shall hold you to that.
*   [Promise nothing]
    Wren (sad): Bram and Teasel are coming with me. I can tell you no more than that.
    Moth (sad): No. You never do.
- -> fight

=== fight ===
@hide all
// With `permadeath`, a unit that falls stays dead.
@push battle (plan: "battles/ford.ron", permadeath: true)
{result == "Victory": -> won | -> lost}

// The battle plays these two knots over its map: see the events in battles/ford.ron.
=== orders ===
Baron: A penny each, wardens. Twopence if you mean to be difficult.
Wren: Hold the bridge and let them come to us. Once the baron falls, the rest will run.
-> DONE

=== bram_falls ===
Bram: Go on without me. And don't you <i>dare</i> pay him.
-> DONE

=== lost ===
@show Wren sad center
Wren: Back! Back to the trees!
+   [Try again] -> fight
+   [Pay the toll]
    @fade out
    @page
    The village pays its pennies, and bread is dear that winter.
    <i>The end, or one of them.</i>
    -> END

=== won ===
@sound sound/find.ogg
@bg art/dawn.png fade 2
@show Wren left
@show Moth right
{get("roster.units.bram.alive") and get("roster.units.teasel.alive"):
    Moth (happy): One, two, three. {promised: And the kettle has only just boiled.|I had not dared to count until now.}
    Wren (happy): Tell the miller to bring his cart.
- else:
    Moth (sad): {promised: I put out three cups.|So that is why you would not promise.}
    Wren (sad): I know. Tell the miller that the way is open.
}
@fade out 1.5
@page
The ford is free again. Someone has put the baron's sign to use as a footbridge.
<i>The end.</i>
-> END

=== function get(path) ===
~ return true
